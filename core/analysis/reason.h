#pragma once

#include "core/rules/route.h"
#include "core/rules/seat_view.h"

namespace metro {

/// What a placement does to one line, with its expected points without and with the move.
struct Reason {
    LineChange line;
    /// Whether the line is of the mover's team.
    bool isOwnLine = false;
    int worthBefore = 0;
    int worthAfter = 0;
    /// Whether the change is to the mover's advantage.
    bool helps = false;
};

/// The effects of a legal @p move that matter, for and against, biggest first: four at most. A
/// line that scores well is among them even if that was expected. A draw has none.
std::vector<Reason> effectsOf(const Position &position, const Move &move);

/// What speaks for a draw.
struct DrawOdds {
    /// How many of the unseen tiles would do better here than any in the hand.
    int better = 0;
    int unseen = 0;
    /// The best move without drawing.
    Move placement;
};

/// A recommended move.
struct Advice {
    Move move;
    std::vector<Reason> effects{};
    /// Only for a draw, and only if a tile of the hand is known.
    std::optional<DrawOdds> odds{};

    /// Exactly the lines that AdviceText::advice() names.
    StationSet lines() const;
};

/// Explains a legal @p move. For a draw this searches for about 10 ms, unless it is told the
/// @p bestPlacement.
Advice adviceFor(const SeatView &view, const Move &move, std::optional<Move> bestPlacement = {});

/// The line that speaks most for the move. A draw has none, nor has a move that only does no harm.
std::optional<Station> keyLine(const Advice &advice);

} // namespace metro
