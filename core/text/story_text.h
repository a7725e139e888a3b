#pragma once

#include "core/analysis/accuracy.h"
#include "core/analysis/story.h"
#include "core/text/narrator.h"

namespace metro {

/// What a review has found for one reader, in plain text. The review must have a verdict.
class StoryText
{
    Q_DECLARE_TR_FUNCTIONS(StoryText)

public:
    /// Keeps a reference to @p review.
    StoryText(const Review &review, const Players &players, Seat reader);

    /// How the game stands or ended, and what decided it.
    QString summary() const;
    /// What a move did to the reader's odds, in the figures of the graph.
    QString odds(int move) const;
    /// Its cause, and then odds().
    QString turningPoint(const TurningPoint &point) const;
    /// Such as "Move 12: C4 – Mistake (missed: 5 points)".
    static QString heading(const Verdict &verdict);
    static QString accuracy(const Accuracy &accuracy);
    static QString yardstick(const Yardstick &yardstick);

private:
    QString odds(double from, double to) const;
    QString result() const;
    QString cause() const;

    const Review &m_review;
    Position m_end;
    Narrator m_narrator;
    Seat m_reader;
    Team m_team;
    /// The only person at the table, or nobody.
    Seat m_you;
};

} // namespace metro
