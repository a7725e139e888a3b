#pragma once

#include "core/engine/line_network.h"
#include "core/rules/seat_view.h"

namespace metro {

/// What sets an opponent's play apart. docs/measurements.md has the statistic that shows each.
enum class Style : std::uint8_t {
    Plain,
    /// Finishes its own lines while they are short.
    CashesIn,
    /// Lengthens its own lines, and seldom touches another's.
    MindsOwnLines,
    /// Draws on nearly every turn.
    Gambles,
    RacesForCentre,
    NeverDraws,
    /// Lengthens its longest line.
    LongLines,
    /// Finishes the lines of rivals while they are short.
    Spoils,
    /// Has no taste of its own, and searches furthest.
    LooksAhead,
};

/// The longest running line of the player to move, or noStation if none of them has crossed a tile.
Station longestRunningLine(const Position &position);

/// A style, and how far a player goes for it.
struct Taste {
    Style style = Style::Plain;
    /// About what the player gives up for a move that is typical of the style.
    Worth weight = 0;

    /// What the player adds to the true worth of @p move, a legal placement or a draw.
    Worth liking(const Position &position, const Move &move) const;
    bool mayDraw(const Position &position) const
    {
        return position.canDraw() && style != Style::NeverDraws;
    }
};

} // namespace metro
