#pragma once

#include "core/rules/deck.h"
#include "core/rules/level.h"
#include "core/rules/move.h"
#include "core/rules/stations.h"

#include <span>

namespace metro {

class GameState;

/// How a duel ended for one player, or how it stands. In points.
struct Standing {
    /// The final lead, or the expected one while the game is open. Head starts are left out.
    double lead = 0;
    /// The part of the lead that the person's moves don't explain: tiles, the computer's whims and
    /// how things fell. Unknown without the moves, and while it could betray a hand.
    std::optional<double> luck{};
    /// Tiles still to lay, or 0 once the game is decided.
    int tilesLeft = 0;

    bool operator==(const Standing &) const = default;
};

/// The standing of the person in @p seat, after legal @p moves from the @p start of a duel against
/// @p opponent. The same on every machine. A decided game takes about 20 ms, so store it.
Standing standingOf(const GameState &start, std::span<const Move> moves, Seat seat, Level opponent);

} // namespace metro
