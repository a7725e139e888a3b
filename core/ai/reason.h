#pragma once

#include "core/rules/route.h"
#include "core/rules/seat_view.h"

namespace metro {

/// The line that a placement changes most, with its expected points without and with the move.
struct Reason {
    LineChange line;
    bool isOwnLine = false;
    int worthBefore = 0;
    int worthAfter = 0;
    /// Whether the change is to the mover's advantage.
    bool helps = false;
};

/// What speaks most for @p move. Nothing for a draw, or a placement that gains little anywhere.
std::optional<Reason> reasonFor(const SeatView &view, const Move &move);
/// What speaks most against it.
std::optional<Reason> reasonAgainst(const SeatView &view, const Move &move);

/// A recommended move.
struct Advice {
    Move move;
    std::optional<Reason> reason;
};

} // namespace metro
