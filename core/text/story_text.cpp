#include "core/text/story_text.h"

#include "core/text/advice_text.h"

namespace metro {

StoryText::StoryText(const Review &review, const Players &players, Seat reader)
    : m_review(review)
    , m_end(review.end())
    , m_narrator(players)
    , m_reader(reader)
    , m_team(m_end.seating().teamOf(reader))
    , m_you(lonePersonIn(players))
{
}

QString StoryText::summary() const
{
    if (!m_end.isOver())
        return odds(m_review.odds.back()[m_team], m_review.odds.back()[m_team]);
    if (const std::optional<TurningPoint> point = decisivePointOf(m_review, m_team))
        return result() + u' ' + turningPoint(*point);
    return (result() + u' ' + tr("No single move decided the game.") + u' ' + cause()).trimmed();
}

QString StoryText::result() const
{
    const int lead = m_end.leadOf(m_reader);
    if (lead == 0)
        return tr("It was a tie.");
    const QString margin = Narrator::points(std::abs(lead));
    if (m_reader == m_you)
        return (lead > 0 ? tr("You won by %1.") : tr("You lost by %1.")).arg(margin);
    return (lead > 0 ? tr("%1 won by %2.") : tr("%1 lost by %2."))
        .arg(m_narrator.side(m_reader), margin);
}

QString StoryText::cause() const
{
    const Seating &seating = m_end.seating();
    const std::vector<Seat> ranking = m_end.ranking();
    const Team winners = seating.teamOf(ranking.front());
    if (m_end.winners() != seating.membersOf(winners))
        return {};
    // The winners are set against the reader, or else against the runners-up.
    const Seat second =
        m_team != winners ? m_reader : *std::ranges::find_if(ranking, [&](Seat seat) {
            return seating.teamOf(seat) != winners;
        });
    Worth play = 0;
    Worth luck = 0;
    for (const Seat seat : seating.membersOf(winners)) {
        play -= m_review.totalLoss(seat);
        luck += m_review.luck[seat];
    }
    for (const Seat seat : seating.membersOf(seating.teamOf(second))) {
        play += m_review.totalLoss(seat);
        luck -= m_review.luck[seat];
    }
    constexpr Worth telling = 5 * onePoint;
    if (std::max(play, luck) < telling)
        return tr("Small things decided it.");
    const bool isYou = m_you != nobody && seating.teamOf(m_you) == winners;
    if (isYou && play > 2 * luck)
        return tr("You missed fewer points.");
    if (isYou)
        return luck > 2 * play ? tr("You had the luckier tiles.")
                               : tr("You missed fewer points, and had luckier tiles too.");
    const QString side = m_narrator.side(ranking.front());
    if (play > 2 * luck)
        return tr("%1 missed fewer points.").arg(side);
    return (luck > 2 * play ? tr("%1 had the luckier tiles.")
                            : tr("%1 missed fewer points, and had luckier tiles too."))
        .arg(side);
}

QString StoryText::turningPoint(const TurningPoint &point) const
{
    const Verdict &verdict = m_review.verdicts[point.move];
    const bool isYou = verdict.seat() == m_you;
    QString sentence = isYou ? tr("The game turned on move %1, when you slipped.")
                             : tr("The game turned on move %1, when %2 slipped.");
    if (point.cause == TurningPoint::Cause::GoodTile)
        sentence = isYou ? tr("The game turned on move %1, when you had a good tile.")
                         : tr("The game turned on move %1, when %2 had a good tile.");
    else if (point.cause == TurningPoint::Cause::PoorTile)
        sentence = isYou ? tr("The game turned on move %1, when you had a poor tile.")
                         : tr("The game turned on move %1, when %2 had a poor tile.");
    const QString number = QString::number(verdict.number());
    return (isYou ? sentence.arg(number) : sentence.arg(number, m_narrator.name(verdict.seat())))
           + u' ' + odds(point.move);
}

QString StoryText::odds(int move) const
{
    const Verdict &verdict = m_review.verdicts[move];
    const QString sentence = odds(m_review.odds[move][m_team], m_review.odds[move + 1][m_team]);
    // A mistake is measured against the best use of the tile, and the odds against an average tile.
    const bool seemsHarmless = verdict.grade() >= Grade::Mistake && !verdict.decision.move.isDraw
                               && oddsChangeAt(m_review, move, verdict.team()) > 0;
    return seemsHarmless ? sentence + u' ' + tr("The tile was so good that even this move gained.")
                         : sentence;
}

QString StoryText::odds(double from, double to) const
{
    const QString before = AdviceText::percent(from);
    const QString after = AdviceText::percent(to);
    const QString side = m_narrator.side(m_reader);
    if (before == after) {
        return m_reader == m_you ? tr("Your chance of winning is %1.").arg(after)
                                 : tr("For %1, the chance of winning is %2.").arg(side, after);
    }
    return m_reader == m_you
               ? tr("Your chance of winning went from %1 to %2.").arg(before, after)
               : tr("For %1, the chance of winning went from %2 to %3.").arg(side, before, after);
}

QString StoryText::heading(const Verdict &verdict)
{
    const QString move =
        tr("Move %1: %2")
            .arg(QString::number(verdict.number()), AdviceText::moveName(verdict.decision.move));
    // Nobody is praised for the only move.
    return verdict.ranking.size() > 1
               ? move + QStringLiteral(" – ") + AdviceText::grade(verdict.loss)
               : move;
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

} // namespace metro
