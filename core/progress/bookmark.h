#pragma once

#include "core/rules/move.h"
#include "core/rules/stations.h"

#include <QString>

#include <vector>

namespace metro {

/// A place in a lesson, a puzzle, a review or the practice of mistakes, to come back to.
struct Bookmark {
    enum class Kind : std::uint8_t { Lesson, Puzzle, Mistakes, Summary, AllMoves, Retry };

    /// Nothing if @p text is damaged. What it names may no longer be there.
    static std::optional<Bookmark> fromText(const QString &text);
    QString toText() const;
    bool isLessonOrPuzzle() const { return kind == Kind::Lesson || kind == Kind::Puzzle; }
    bool isInReview() const { return !isLessonOrPuzzle() && kind != Kind::Mistakes; }

    Kind kind = Kind::Summary;
    /// The id of the exercise, the puzzle or the reviewed game.
    QString item{};
    /// The index of the move under review, or of the mistake that is tried again.
    std::optional<int> step{};
    /// Whose review it is.
    Seat seat = nobody;
    /// What has been played in a puzzle. They may be illegal.
    std::vector<Move> moves{};

    bool operator==(const Bookmark &) const = default;
};

} // namespace metro
