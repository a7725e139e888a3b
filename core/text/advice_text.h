#pragma once

#include "core/analysis/coach.h"
#include "core/analysis/review.h"
#include "core/text/narrator.h"

namespace metro {

/// The computer's opinions in plain text.
class AdviceText
{
    Q_DECLARE_TR_FUNCTIONS(AdviceText)

public:
    explicit AdviceText(Players players)
        : m_hasTeams(!players.empty() && players.front().team)
        , m_narrator(std::move(players))
    {
    }

    static QString gradeName(Grade grade);
    /// With one decimal, in the local form.
    static QString decimal(Worth worth);
    static QString signedDecimal(Worth worth);

    /// Such as "60%". Only a certainty is 0% or 100%.
    static QString percent(double share);

    /// The move as an instruction, then why().
    QString advice(const Advice &advice) const;
    /// What speaks for the move, then what speaks against it.
    QString why(const Advice &advice, QChar separator = u' ') const;
    /// All in one sentence, or nothing if there are none.
    QString reasons(const std::vector<Reason> &reasons) const;
    /// A hint's first step: it names keyLine() and gives no square away.
    QString nudge(const Advice &advice) const;
    /// What the coach says of a costly move. It doesn't give the better one away.
    QString warning(const Warning &warning) const;
    /// The grade and the whole points missed, rounded down so that the two agree.
    static QString grade(Worth loss);
    /// What was wrong with a move that was not the best.
    QString fault(const Verdict &verdict) const;
    /// What was wrong with the move, and the better one.
    QString explanation(const Verdict &verdict) const;

private:
    /// With teams, it says whether the line is on the mover's side.
    QString ownerOf(const Reason &reason) const;
    QString clauseFor(const Reason &reason, const QString &owner) const;
    static QString sentenceOf(const QStringList &clauses);

    bool m_hasTeams;
    Narrator m_narrator;
};

} // namespace metro
