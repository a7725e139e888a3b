#pragma once

#include "core/game/job.h"
#include "core/rules/position.h"

#include <span>

namespace metro {

/// What a picture of the board shows.
struct BoardPicture {
    /// The board of @p position. The @p moves, opening included, tell how each tile was turned.
    static BoardPicture of(const Position &position, std::span<const Move> moves,
                           const std::optional<Job> &job = {}, std::span<const Move> opening = {});

    /// The colour of a line: its owner's, or in a job the one for its part in the goal. Nothing if
    /// the line does not matter.
    std::optional<Colour> colourAt(Station station) const;

    /// Whether a finished line's sign shows its points. Otherwise it shows its length.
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
    /// The lines that had ended before a job began. Drawn, they would hide those that matter.
    StationSet endedInOpening{};

    bool operator==(const BoardPicture &) const = default;
};

} // namespace metro
