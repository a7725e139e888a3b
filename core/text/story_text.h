#pragma once

#include "core/analysis/accuracy.h"
#include "core/analysis/story.h"
#include "core/text/narrator.h"

namespace metro {

/// What a review has found, in plain text. A review must have a verdict.
class StoryText
{
    Q_DECLARE_TR_FUNCTIONS(StoryText)

public:
    explicit StoryText(Players players)
        : m_narrator(std::move(players))
    {
    }

    /// Who was ahead since when and, once the game is decided, why.
    QString summary(const Review &review) const;
    QString turningPoint(const Review &review, const TurningPoint &point) const;
    /// What a move did to the mover's chance.
    static QString chance(const Verdict &verdict);
    static QString accuracy(const Accuracy &accuracy);
    static QString yardstick(const Yardstick &yardstick);
    /// The square, or the word for a draw.
    static QString moveName(const Move &move);

private:
    QString cause(const Review &review, Team winners) const;

    Narrator m_narrator;
};

} // namespace metro
