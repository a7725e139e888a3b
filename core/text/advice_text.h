#pragma once

#include "core/analysis/coach.h"
#include "core/analysis/fault.h"
#include "core/text/narrator.h"

namespace metro {

/// The computer's opinions in plain text.
class AdviceText
{
    Q_DECLARE_TR_FUNCTIONS(AdviceText)

public:
    explicit AdviceText(Players players)
        : m_you(lonePersonIn(players))
        , m_narrator(std::move(players))
    {
    }

    static QString gradeName(Grade grade);
    /// With one decimal, in the local form.
    static QString decimal(Worth worth);
    static QString signedDecimal(Worth worth);

    /// Such as "60%". Only a certainty is 0% or 100%.
    static QString percent(double share);

    static QString instruction(const Move &move);
    /// The square with any turn of the tile, or the word for a draw.
    static QString moveName(const Move &move);

    /// The move as an instruction, then why().
    QString advice(const Advice &advice) const;
    /// What speaks for a good move, in one sentence.
    QString why(const Advice &advice) const;
    /// What a move does to one line, in one sentence.
    QString effect(const Reason &reason) const;
    /// How many of the unseen tiles would do better than the hand.
    static QString drawCount(const DrawOdds &odds);
    /// A hint's first step: it names a line and gives no square away.
    QString nudge(const Advice &advice) const;
    /// What the coach says of a costly move. It doesn't give the better one away.
    QString warning(const Warning &warning) const;
    /// The grade and the whole points missed, rounded down so that the two agree.
    static QString grade(Worth loss);
    /// What spoke for a good move. For any other, its one main fault and the better move.
    QString explanation(const Verdict &verdict) const;
    /// The grade of a poor try, and the harm that it did or else a nudge. It gives no square away.
    QString shortcoming(const Verdict &verdict) const;

private:
    /// Empty if the move only missed something.
    QString harm(const Verdict &verdict) const;
    QString nameOf(Seat owner) const;
    /// With teams, it says whether the line is on the side of the only person, or else of the
    /// mover.
    QString ownerOf(const Reason &reason) const;
    static QString clauseFor(const Reason &reason, const QString &owner);

    Seat m_you;
    Narrator m_narrator;
};

} // namespace metro
