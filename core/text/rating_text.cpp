#include "core/text/rating_text.h"

#include "core/text/characters.h"

namespace metro {

QString RatingText::figure(int elo)
{
    return QString::number(std::max(elo, 0));
}

QString RatingText::brief(const Rating &rating)
{
    if (rating.games == 0)
        return tr("No rating yet");
    return (rating.isProvisional() ? tr("Provisional rating %1") : tr("Rating %1"))
        .arg(figure(rating.elo));
}

QString RatingText::summary(const Rating &rating)
{
    if (rating.games == 0)
        return tr("No rating yet. The duels of “Play alone” count.");
    return tr("Rating %1 ± %2, from %Ln game(s).", nullptr, rating.games)
        .arg(figure(rating.elo))
        .arg(rating.margin);
}

QString RatingText::change(const Game::Reward &reward)
{
    if (!reward.step.counted)
        return reward.eloBefore ? figure(*reward.eloBefore) : QStringLiteral("–");
    const QString now = figure(reward.step.elo);
    return reward.eloBefore ? figure(*reward.eloBefore) + QStringLiteral(" → ") + now : now;
}

QString RatingText::reason(const Game::Reward &reward, const Rating &rating)
{
    if (!reward.step.counted)
        return tr("Only a loss could have moved it in this duel.");
    const RatedGame &duel = reward.duel;
    QStringList sentences{
        tr("%1 is rated %2.").arg(Characters::name(duel.opponent), figure(eloOf(duel.opponent)))};
    const int gain = std::max(reward.step.elo, 0) - std::max(reward.eloBefore.value_or(0), 0);
    if (!reward.eloBefore)
        sentences << tr("Your first rating follows from the margin of this duel.");
    else if (gain > 0)
        sentences << (duel.standing.lead < 0
                          ? tr("You lost by less than expected, so your rating rises.")
                          : tr("You did better than expected, so your rating rises."));
    else if (gain < 0)
        sentences << (duel.standing.lead > 0 && duel.rated == Rated::Fully
                          ? tr("You won by less than expected, so your rating falls.")
                          : tr("You did worse than expected, so your rating falls."));
    else
        sentences << tr("Your rating stays where it was.");
    constexpr int luckWorthTelling = 5;
    if (const int luck = qRound(duel.standing.luck.value_or(0)); std::abs(luck) >= luckWorthTelling)
        sentences << (luck > 0 ? tr("About %n point(s) of good luck do not count.", nullptr, luck)
                               : tr("About %n point(s) of bad luck do not count.", nullptr, -luck));
    if (rating.isProvisional())
        sentences << tr("It is provisional for %n more duel(s).", nullptr,
                        Rating::gamesToSettle - rating.games);
    return sentences.join(u' ');
}

QString RatingText::ifResigned(const std::optional<Game::Reward> &reward)
{
    if (!reward)
        return tr("Resigning costs nothing before your fifth tile.");
    if (!reward->eloBefore)
        return tr("Resigning counts as a loss, and your first rating will be %1.")
            .arg(figure(reward->step.elo));
    if (figure(*reward->eloBefore) == figure(reward->step.elo))
        return tr("Resigning counts as a loss, and your rating will stay at %1.")
            .arg(figure(reward->step.elo));
    return tr("Resigning counts as a loss, and your rating will go from %1 to %2.")
        .arg(figure(*reward->eloBefore), figure(reward->step.elo));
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
