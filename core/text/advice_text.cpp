#include "core/text/advice_text.h"

#include <QLocale>

namespace metro {

QString AdviceText::gradeName(Grade grade)
{
    switch (grade) {
    case Grade::Best: return tr("Best move");
    case Grade::Good: return tr("Good move");
    case Grade::Inaccuracy: return tr("Inaccuracy");
    case Grade::Mistake: return tr("Mistake");
    case Grade::Blunder: break;
    }
    return tr("Blunder");
}

QString AdviceText::decimal(Worth worth)
{
    return QLocale().toString(static_cast<double>(worth) / onePoint, 'f', 1);
}

QString AdviceText::signedDecimal(Worth worth)
{
    return (worth < 0 ? u'−' : u'+') + decimal(std::abs(worth));
}

QString AdviceText::advice(const Advice &advice) const
{
    if (advice.move.isDraw)
        return tr(
            "Draw a tile: an unseen one is likely to do more for your lines than what you hold.");
    const QString instruction =
        tr("Lay the tile on %1.").arg(Narrator::squareName(advice.move.square));
    return instruction + u' '
           + (advice.reason ? reason(*advice.reason)
                            : tr("It does your lines no harm and gives the others little."));
}

QString AdviceText::reason(const Reason &reason) const
{
    const LineChange &line = reason.line;
    const bool rises = reason.isOwnLine == reason.helps;
    QString sentence;
    if (line.after.end == LineEnd::AtCentre && rises)
        sentence =
            tr("It takes the %1 line (%2) to the central station for %4, where about %3 were to "
               "be expected.");
    else if (line.after.isFinished() && rises)
        sentence =
            tr("It brings the %1 line (%2) home for %4, where about %3 were to be expected.");
    else if (line.after.isFinished())
        sentence = tr("It ends the %1 line (%2) at %4; the line was worth about %3.");
    else if (line.after != line.before && rises)
        sentence = tr("It lengthens the %1 line (%2), whose worth rises from about %3 to %4.");
    else if (line.after != line.before)
        sentence = tr("It sends the %1 line (%2) a poor way: its worth falls from about %3 to %4.");
    else if (rises)
        sentence =
            tr("It opens a way for the %1 line (%2), whose worth rises from about %3 to %4.");
    else
        sentence = tr("It hems in the %1 line (%2), whose worth falls from about %3 to %4.");
    return sentence.arg(Narrator::stationName(line.station), m_narrator.name(line.owner),
                        QString::number(reason.worthBefore), Narrator::points(reason.worthAfter));
}

QString AdviceText::grade(Worth loss)
{
    if (gradeOf(loss) == Grade::Best)
        return gradeName(Grade::Best);
    return tr("%1 (points lost: %2)").arg(gradeName(gradeOf(loss)), decimal(loss));
}

QString AdviceText::explanation(const Verdict &verdict) const
{
    const Decision &decision = verdict.decision;
    const bool isBest = verdict.grade() == Grade::Best;
    const auto own = isBest ? reasonFor(decision.view, decision.move)
                            : reasonAgainst(decision.view, decision.move);
    QStringList paragraphs;
    // A point lost on the side is seldom what was wrong with a move.
    if (own && (isBest || std::abs(own->worthAfter - own->worthBefore) > 1))
        paragraphs << reason(*own);
    if (!isBest)
        paragraphs << tr("Better: %1").arg(advice(verdict.best));
    return paragraphs.join(u'\n');
}

} // namespace metro
