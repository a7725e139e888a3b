#pragma once

#include "core/game/job.h"
#include "core/rules/position.h"

#include <span>

namespace metro {

/// What a picture of the board shows.
struct BoardPicture {
    /// The board with the first @p moves of a game on it, its opening included.
    static BoardPicture of(const Position &position, std::span<const Move> moves,
                           const std::optional<Job> &job = {});

    /// That of the owner, and in a job that of the line's part in the goal. Nothing for a line that
    /// does not matter.
    std::optional<Colour> colourAt(Station station) const;

    /// Else the sign of a finished line shows its passages.
    bool showsPoints() const
    {
        return !goal || goal->kind == JobGoal::Kind::Total || goal->kind == JobGoal::Kind::Named;
    }

    /// In a job: a line that can still count, one that does, and the goal's named lines in order.
    static constexpr Colour openColour = Colour::Yellow;
    static constexpr Colour countingColour = Colour::Green;
    static constexpr std::array namedColours{Colour::Blue,   Colour::Orange, Colour::Green,
                                             Colour::Purple, Colour::Yellow, Colour::Black};

    Board board;
    Seating seating;
    /// How each tile was turned, which only its arrow shows.
    std::array<std::uint8_t, squareCount> turns{};
    bool patterns = false;
    /// During play finished lines recede. On paper they are all there is to see.
    bool boldFinishedLines = false;
    std::optional<JobGoal> goal{};

    bool operator==(const BoardPicture &) const = default;
};

} // namespace metro
