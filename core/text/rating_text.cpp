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

QString RatingText::result(int lead)
{
    if (lead == 0)
        return tr("a tie");
    return (lead > 0 ? tr("a win by %1") : tr("a loss by %1")).arg(std::abs(lead));
}

QString RatingText::whyItMoved(const Game::Reward &reward)
{
    if (!reward.step.counted)
        return tr("Only a loss could have moved it in this duel.");
    const RatedGame &duel = reward.duel;
    QStringList sentences{reward.eloBefore
                              ? tr("Your rating expected %1.")
                                    .arg(result(expectedLead(*reward.eloBefore, duel.opponent)))
                              : tr("Your first rating follows from the margin of this duel.")};
    // The review's luck counts only the tiles and may have the other sign, so no luck is named.
    const int luck = qRound(duel.standing.luck.value_or(0));
    const QString counted = result(qRound(duel.standing.lead) - luck);
    const QString name = Characters::name(duel.opponent);
    if (luck != 0 && duel.rated == Rated::Fully)
        sentences << tr("Allowing for the tiles and for how %1 played, this counts as %2.")
                         .arg(name, counted);
    const int gain = reward.step.elo - reward.eloBefore.value_or(0);
    if (reward.eloBefore && gain != 0)
        sentences << (gain > 0 ? tr("You did better, so it rises.")
                               : tr("You did less well, so it falls."));
    else if (reward.eloBefore)
        sentences << tr("Your rating stays where it was.");
    // Or a figure that stays at 0 would contradict the sentence before.
    if (reward.step.elo < 0)
        sentences << tr("Your rating shows as 0 until you have made up for your losses.");
    return sentences.join(u' ');
}

QString RatingText::reason(const Game::Reward &reward, const Rating &rating)
{
    QStringList sentences{whyItMoved(reward)};
    // The main button names the next opponent, who needs a reason only if it is not the nearest.
    if (rating.games > 0 && rating.opponent != nearestStop(rating.elo))
        sentences << tr("Counting your duels with help, %1 suits you now.")
                         .arg(Characters::name(rating.opponent));
    if (rating.isProvisional())
        sentences << tr("The figure is provisional for %n more duel(s).", nullptr,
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
