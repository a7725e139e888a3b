#include "core/text/story_text.h"

#include "core/text/advice_text.h"

namespace metro {

namespace {

Position endOf(const Review &review)
{
    Position position = review.verdicts.back().decision.view.position;
    position.play(review.verdicts.back().decision.move);
    return position;
}

} // namespace

QString StoryText::summary(const Review &review) const
{
    const std::optional<LastingLead> lead = lastingLeadOf(review);
    if (!lead)
        return tr("Nobody came out ahead.");
    const Position end = endOf(review);
    const QString names = m_narrator.names(end.seating().membersOf(lead->team));
    const QString move = QString::number(review.verdicts[lead->sinceMove].number());
    if (!end.isOver()) {
        return tr("Best chance since move %1: %2, now at %3.")
            .arg(move, names, AdviceText::percent(review.chances.back()[lead->team]));
    }
    return tr("From move %1 on, the game was going the way of %2.").arg(move, names) + u' '
           + cause(review, lead->team);
}

QString StoryText::cause(const Review &review, Team winners) const
{
    const Position end = endOf(review);
    const Seating &seating = end.seating();
    // The winners are set against the runners-up.
    const std::vector<Seat> ranking = end.ranking();
    const Seat second =
        *std::ranges::find_if(ranking, [&](Seat seat) { return seating.teamOf(seat) != winners; });
    Worth play = 0;
    Worth luck = 0;
    for (const Seat seat : seating.membersOf(winners)) {
        play -= review.totalLoss(seat);
        luck += review.luck[seat];
    }
    for (const Seat seat : seating.membersOf(seating.teamOf(second))) {
        play += review.totalLoss(seat);
        luck -= review.luck[seat];
    }
    constexpr Worth telling = 5 * onePoint;
    if (std::max(play, luck) < telling)
        return tr("Small things decided it.");
    if (play > 2 * luck)
        return tr("Better moves made the difference.");
    return luck > 2 * play ? tr("Lucky tiles made the difference.")
                           : tr("It took both better moves and lucky tiles.");
}

QString StoryText::turningPoint(const Review &review, const TurningPoint &point) const
{
    QString sentence = tr("Turning point: %1 slipped, and went from %2 to %3.");
    if (point.cause == TurningPoint::Cause::GoodTile)
        sentence = tr("Turning point: a lucky tile took %1 from %2 to %3.");
    else if (point.cause == TurningPoint::Cause::PoorTile)
        sentence = tr("Turning point: an unlucky tile took %1 from %2 to %3.");
    return sentence.arg(m_narrator.side(review.verdicts[point.move].seat()),
                        AdviceText::percent(point.from), AdviceText::percent(point.to));
}

QString StoryText::chance(const Verdict &verdict)
{
    const QString before = AdviceText::percent(verdict.chance);
    const QString after = AdviceText::percent(verdict.chanceAfter);
    if (verdict.grade() == Grade::Best || verdict.chanceAfter > verdict.chance || before == after)
        return tr("The chance of winning is %1.").arg(before);
    return tr("The chance of winning falls from %1 to %2.").arg(before, after);
}

QString StoryText::accuracy(const Accuracy &accuracy)
{
    const QString share = tr("Accuracy: %1").arg(AdviceText::percent(accuracy.share));
    return accuracy.yardstick ? share + QStringLiteral(", ") + yardstick(*accuracy.yardstick)
                              : share;
}

QString StoryText::yardstick(const Yardstick &yardstick)
{
    return yardstick.lowest == yardstick.highest
               ? tr("like level %1").arg(yardstick.lowest)
               : tr("like levels %1 to %2").arg(yardstick.lowest).arg(yardstick.highest);
}

QString StoryText::moveName(const Move &move)
{
    return move.isDraw ? tr("Draw") : Narrator::squareName(move.square);
}

} // namespace metro
