#include "core/text/advice_text.h"

#include <QLocale>

namespace metro {

QString AdviceText::gradeName(Grade grade)
{
    switch (grade) {
    case Grade::Best: return tr("Best move");
    case Grade::Good: return tr("Good move");
    case Grade::Inaccuracy: return tr("Small slip");
    case Grade::Mistake: return tr("Mistake");
    case Grade::Blunder: break;
    }
    return tr("Big mistake");
}

QString AdviceText::decimal(Worth worth)
{
    return QLocale().toString(static_cast<double>(worth) / onePoint, 'f', 1);
}

QString AdviceText::signedDecimal(Worth worth)
{
    return (worth < 0 ? u'−' : u'+') + decimal(std::abs(worth));
}

QString AdviceText::percent(double share)
{
    const int rounded = qRound(100 * share);
    return tr("%1%").arg(share > 0 && share < 1 ? std::clamp(rounded, 1, 99) : rounded);
}

QString AdviceText::moveName(const Move &move)
{
    if (move.isDraw)
        return tr("Draw");
    const QString square = Narrator::squareName(move.square);
    return move.turns == 0 ? square : tr("%1 (turned %2°)").arg(square).arg(90 * move.turns);
}

QString AdviceText::instruction(const Move &move)
{
    return move.isDraw ? tr("Draw a tile, and keep yours for later.")
                       : tr("Lay the tile on %1.").arg(moveName(move));
}

QString AdviceText::advice(const Advice &advice) const
{
    return instruction(advice.move) + u' ' + why(advice);
}

QString AdviceText::drawCount(const DrawOdds &odds)
{
    return tr("%n of the %1 unseen tiles would do better now.", nullptr, odds.betterCount())
        .arg(odds.unseenCount());
}

QString AdviceText::why(const Advice &advice) const
{
    if (!advice.move.isDraw)
        return advice.reason ? effect(*advice.reason)
                             : tr("No move gains much here, and this one gives little away.");
    if (!advice.odds)
        return tr("A drawn tile may do more than the one in hand.");
    switch (advice.odds->point()) {
    case DrawOdds::Point::MostDoBetter: return drawCount(*advice.odds);
    case DrawOdds::Point::SomeDoFarBetter:
        return tr("%n of the %1 unseen tiles would gain more than the others would lose.", nullptr,
                  advice.odds->betterCount())
            .arg(advice.odds->unseenCount());
    case DrawOdds::Point::SavesTile: break;
    }
    return tr("The point is to save the tile in hand, which is worth more later than now.");
}

QString AdviceText::nameOf(Seat owner) const
{
    //: Whose a line is, as in "the Pigalle line (yours)".
    return owner == m_you ? tr("yours") : m_narrator.name(owner);
}

QString AdviceText::ownerOf(const Reason &reason) const
{
    const Seat owner = reason.line.owner;
    const bool isYourTeam = m_you == nobody ? reason.isOwnLine && m_narrator.hasTeams()
                                            : m_narrator.arePartners(owner, m_you);
    return isYourTeam ? tr("%1, your team").arg(nameOf(owner)) : nameOf(owner);
}

QString AdviceText::effect(const Reason &reason) const
{
    return tr("It %1.").arg(clauseFor(reason, ownerOf(reason)));
}

QString AdviceText::clauseFor(const Reason &reason, const QString &owner)
{
    const LineChange &line = reason.line;
    const bool rises = reason.isOwnLine == reason.helps;
    const QString station = Narrator::stationName(line.station);
    const QString points = Narrator::points(reason.pointsAfter);
    if (line.after.isFinished() && rises) {
        return (line.after.end == LineEnd::AtCentre
                    ? tr("takes the %1 line (%2) to the central station for %3")
                    : tr("ends the %1 line (%2) with %3"))
            .arg(station, owner, points);
    }
    QString sentence;
    if (line.after.end == LineEnd::AtCentre)
        sentence = tr(
            "takes the %1 line (%2) to the central station too soon, with %3 instead of about %4");
    else if (line.after.isFinished())
        sentence = tr("cuts the %1 line (%2) short, with %3 instead of about %4");
    else if (line.after != line.before && rises)
        sentence =
            tr("lengthens the %1 line (%2), which should now end with about %3 instead of %4");
    else if (line.after != line.before)
        sentence = tr(
            "sends the %1 line (%2) a poor way, so that it should end with about %3 instead of %4");
    else if (rises)
        sentence = tr("opens a way ahead of the %1 line (%2), which should now end with about %3 "
                      "instead of %4");
    else
        sentence = tr("spoils a way ahead of the %1 line (%2), which should now end with about %3 "
                      "instead of %4");
    return sentence.arg(station, owner, points, QString::number(reason.pointsBefore));
}

QString AdviceText::nudge(const Advice &advice) const
{
    if (advice.move.isDraw)
        return tr("Is your tile of much use right now?");
    if (!advice.reason)
        return tr("Look for the square where your tile does least harm.");
    return (advice.reason->isOwnLine ? tr("Can you help the %1 line (%2)?")
                                     : tr("Can you spoil the %1 line (%2)?"))
        .arg(Narrator::stationName(advice.reason->line.station), ownerOf(*advice.reason));
}

QString AdviceText::warning(const Warning &warning) const
{
    const QString cost =
        tr("That move costs about %1.").arg(Narrator::points(warning.loss / onePoint)) + u' ';
    if (warning.harm)
        return cost + effect(*warning.harm);
    if (const std::optional<Threat> &threat = warning.threat) {
        return cost
               + tr("%1 may answer with a tile on %2 that %3.")
                     .arg(m_narrator.name(threat->seat), Narrator::squareName(threat->move.square),
                          clauseFor(threat->effect, nameOf(threat->effect.line.owner)));
    }
    return cost + tr("There was something much better to do.");
}

QString AdviceText::grade(Worth loss)
{
    if (gradeOf(loss) == Grade::Best)
        return gradeName(Grade::Best);
    return tr("%1 (missed: %2)")
        .arg(gradeName(gradeOf(loss)), Narrator::points(std::max(1, loss / onePoint)));
}

QString AdviceText::explanation(const Verdict &verdict) const
{
    const Move &move = verdict.decision.move;
    if (verdict.ranking.size() == 1 && !move.isDraw)
        return tr("There was no other move.");
    const Advice advice = adviceOf(verdict);
    if (verdict.grade() <= Grade::Good)
        return why(advice);

    QString better = tr("Drawing a tile was better.");
    if (!advice.move.isDraw) {
        // Where a draw was best, no square has the star.
        better = (verdict.best.move.isDraw && verdict.lossOf(advice.move) >= gradeBounds[0]
                      ? tr("%1 was better, and drawing a tile better still.")
                      : tr("%1 was better."))
                     .arg(moveName(advice.move));
    }
    if (advice.reason && !advice.reason->helps)
        return harm(verdict) + u' ' + better;
    if (advice.reason || advice.move.isDraw)
        return better + u' ' + why(advice);
    return better + u' ' + tr("No one line shows why: the gain comes in later turns.");
}

QString AdviceText::shortcoming(const Verdict &verdict) const
{
    const QString done = harm(verdict);
    return grade(verdict.loss) + QStringLiteral(". ")
           + (done.isEmpty() ? nudge(verdict.best) : done);
}

QString AdviceText::harm(const Verdict &verdict) const
{
    const std::optional<Reason> reason = adviceOf(verdict).reason;
    if (!reason || reason->helps)
        return {};
    return tr("The tile on %1 %2.")
        .arg(moveName(verdict.decision.move), clauseFor(*reason, ownerOf(*reason)));
}

} // namespace metro
