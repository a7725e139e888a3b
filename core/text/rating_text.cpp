#include "core/text/rating_text.h"

#include "core/text/characters.h"

namespace metro {

QString RatingText::summary(const Rating &rating)
{
    if (rating.games == 0)
        return tr("No rating yet. The duels of “Play alone” count.");
    return tr("Rating %1 ± %2, from %Ln game(s).", nullptr, rating.games)
        .arg(rating.elo)
        .arg(rating.margin);
}

QString RatingText::afterDuel(const Game::Reward &reward)
{
    const Rating::Step &step = reward.step;
    if (!step.counted) {
        return reward.duel.rated == Rated::AsHelped ? tr("Not rated, because you had help.")
                                                    : tr("This duel does not change your rating.");
    }
    QString sentence = tr("Your first rating: %1.").arg(step.elo);
    if (reward.eloBefore) {
        const int change = step.elo - *reward.eloBefore;
        sentence = tr("Your rating: %1 (%2).")
                       .arg(QString::number(step.elo),
                            (change < 0 ? u'−' : u'+') + QString::number(std::abs(change)));
    }
    return step.stars > 0 ? tr("You earn %n star(s).", nullptr, step.stars) + u' ' + sentence
                          : sentence;
}

QString RatingText::ifResigned(const std::optional<Game::Reward> &reward)
{
    if (!reward)
        return tr("Resigning costs nothing before your fifth tile.");
    if (!reward->eloBefore)
        return tr("Resigning counts as a loss, and your first rating will be %1.")
            .arg(reward->step.elo);
    if (reward->eloBefore == reward->step.elo)
        return tr("Resigning counts as a loss, and your rating will stay at %1.")
            .arg(reward->step.elo);
    return tr("Resigning counts as a loss, and your rating will go from %1 to %2.")
        .arg(*reward->eloBefore)
        .arg(reward->step.elo);
}

QString RatingText::nextOpponent(const Rating &rating)
{
    return tr("A good opponent for you now: %1.").arg(Characters::name(rating.opponent));
}

QString RatingText::stars(int count)
{
    return tr("%n star(s)", nullptr, count);
}

QString RatingText::howStarsAreWon()
{
    return tr("A win without help earns a star, a win by %1 points two, and by %2 three.")
        .arg(leadsForStars[1])
        .arg(leadsForStars[2]);
}

} // namespace metro
