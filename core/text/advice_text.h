#pragma once

#include "core/ai/review.h"
#include "core/text/narrator.h"

namespace metro {

/// The computer's opinions in plain text.
class AdviceText
{
    Q_DECLARE_TR_FUNCTIONS(AdviceText)

public:
    explicit AdviceText(Players players)
        : m_narrator(std::move(players))
    {
    }

    static QString gradeName(Grade grade);
    /// With one decimal, in the local form.
    static QString decimal(Worth worth);
    static QString signedDecimal(Worth worth);

    /// The move as an instruction, then its reason.
    QString advice(const Advice &advice) const;
    QString reason(const Reason &reason) const;
    /// The grade and the points lost.
    static QString grade(Worth loss);
    /// What was wrong with the move, and the better one.
    QString explanation(const Verdict &verdict) const;

private:
    Narrator m_narrator;
};

} // namespace metro
