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

QString AdviceText::advice(const Advice &advice) const
{
    const QString instruction =
        advice.move.isDraw
            ? tr("Draw a tile, and keep yours for later.")
            : tr("Lay the tile on %1.").arg(Narrator::squareName(advice.move.square));
    return instruction + u' ' + why(advice);
}

QString AdviceText::why(const Advice &advice, QChar separator) const
{
    if (const std::optional<DrawOdds> &odds = advice.odds) {
        return tr("%n of the %1 tiles left would do better now.", nullptr, odds->better)
                   .arg(odds->unseen)
               + u' '
               + tr("Without drawing, %1 is best.")
                     .arg(Narrator::squareName(odds->placement.square));
    }
    if (advice.move.isDraw)
        return tr("A drawn tile may do more than the one in hand.");
    std::vector<Reason> gains;
    std::vector<Reason> losses;
    for (const Reason &effect : advice.effects)
        (effect.helps ? gains : losses).push_back(effect);
    if (losses.empty())
        return gains.empty() ? tr("It does your lines no harm and gives the others little.")
                             : reasons(gains);
    const QString opening = gains.empty()
                                ? tr("Every move has a drawback here.")
                                : reasons(gains) + separator + tr("There is also a drawback.");
    return opening + u' ' + reasons(losses);
}

QString AdviceText::ownerOf(const Reason &reason) const
{
    const QString name = m_narrator.name(reason.line.owner);
    return m_hasTeams && reason.isOwnLine ? tr("%1, your team").arg(name) : name;
}

QString AdviceText::reasons(const std::vector<Reason> &reasons) const
{
    QStringList clauses;
    for (const Reason &reason : reasons)
        clauses << clauseFor(reason, ownerOf(reason));
    return sentenceOf(clauses);
}

QString AdviceText::sentenceOf(const QStringList &clauses)
{
    QString text;
    for (const QString &clause : clauses)
        text = text.isEmpty() ? clause : tr("%1; %2").arg(text, clause);
    return text.isEmpty() ? text : tr("It %1.").arg(text);
}

QString AdviceText::clauseFor(const Reason &reason, const QString &owner) const
{
    const LineChange &line = reason.line;
    const bool rises = reason.isOwnLine == reason.helps;
    const QString station = Narrator::stationName(line.station);
    const QString points = Narrator::points(reason.worthAfter);
    // A line that ends close to what was expected is not cut short.
    if (line.after.isFinished() && (rises || 10 * reason.worthAfter >= 9 * reason.worthBefore)) {
        return (line.after.end == LineEnd::AtCentre
                    ? tr("takes the %1 line (%2) to the central station for %3")
                    : tr("ends the %1 line (%2) with %3"))
            .arg(station, owner, points);
    }
    QString sentence;
    if (line.after.isFinished())
        sentence = tr("cuts the %1 line (%2) short, with %3 instead of about %4");
    else if (line.after != line.before && rises)
        sentence = tr("lengthens the %1 line (%2), for about %3 instead of %4");
    else if (line.after != line.before)
        sentence = tr("sends the %1 line (%2) a poor way, for about %3 instead of %4");
    else if (rises)
        sentence = tr("opens a way for the %1 line (%2), for about %3 instead of %4");
    else
        sentence = tr("gets in the way of the %1 line (%2), for about %3 instead of %4");
    return sentence.arg(station, owner, points, QString::number(reason.worthBefore));
}

QString AdviceText::nudge(const Advice &advice) const
{
    if (advice.move.isDraw)
        return tr("Is your tile of much use right now?");
    const auto effect = std::ranges::find(advice.effects, true, &Reason::helps);
    if (effect == advice.effects.end())
        return tr("Look for the square where your tile does least harm.");
    return (effect->isOwnLine ? tr("Can you help the %1 line (%2)?")
                              : tr("Can you spoil the %1 line (%2)?"))
        .arg(Narrator::stationName(effect->line.station), ownerOf(*effect));
}

QString AdviceText::warning(const Warning &warning) const
{
    QStringList sentences{tr("That move costs about %1.")
                              .arg(Narrator::points((warning.loss + onePoint / 2) / onePoint))};
    if (warning.harm)
        sentences << reasons({*warning.harm});
    if (const std::optional<Threat> &threat = warning.threat) {
        sentences << tr("With the right tile, %1 has a strong move on %2.")
                         .arg(m_narrator.name(threat->seat),
                              Narrator::squareName(threat->move.square))
                  << sentenceOf(
                         {clauseFor(threat->effect, m_narrator.name(threat->effect.line.owner))});
    }
    if (sentences.size() == 1)
        sentences << tr("There was something much better to do.");
    return sentences.join(u' ');
}

QString AdviceText::grade(Worth loss)
{
    if (gradeOf(loss) == Grade::Best)
        return gradeName(Grade::Best);
    return tr("%1 (missed: %2)")
        .arg(gradeName(gradeOf(loss)), Narrator::points(std::max(1, loss / onePoint)));
}

QString AdviceText::fault(const Verdict &verdict) const
{
    if (const std::vector<Reason> effects = verdict.played().effects; !effects.empty())
        return reasons(effects);
    return verdict.decision.move.isDraw ? tr("The tile in hand had something good to do.")
                                        : tr("It spoils no line, but there was more to gain.");
}

QString AdviceText::explanation(const Verdict &verdict) const
{
    if (verdict.grade() == Grade::Best)
        return why(verdict.played());
    return fault(verdict) + u'\n' + tr("Better: %1").arg(advice(verdict.best));
}

} // namespace metro
