#pragma once

#include "core/rules/tile.h"

#include <algorithm>
#include <span>

namespace metro {

/// A placement, or a draw. A draw is followed by the same player's placement.
struct Move {
    Square square = 0;
    /// As dealt, arrow up.
    Tile tile;
    /// Clockwise quarter turns. Narrow, so that a whole move fits in one register.
    std::uint8_t turns = 0;
    bool isDraw = false;

    static constexpr Move draw() { return {0, Tile(), 0, true}; }
    static constexpr Move place(Tile tile, Square square, int turns = 0)
    {
        return {square, tile, static_cast<std::uint8_t>(turns), false};
    }

    /// The tile as it comes to lie on the board.
    constexpr Tile laidTile() const { return tile.rotated(turns); }
    /// The move as a number that fits in 16 bits, for the tables of a search.
    constexpr int packed() const { return isDraw ? -1 : tile.design() << 8 | square << 2 | turns; }
    static constexpr Move unpacked(int bits)
    {
        return bits < 0 ? draw() : place(Tile(bits >> 8), (bits >> 2) & 63, bits & 3);
    }

    bool operator==(const Move &) const = default;
};

inline int placementsIn(std::span<const Move> moves)
{
    return static_cast<int>(std::ranges::count(moves, false, &Move::isDraw));
}

/// Why a move is illegal.
enum class Refusal : std::uint8_t {
    GameFinished,
    PileEmpty,
    AlreadyDrawn,
    TileNotInHand,
    MustLayDrawnTile,
    RotationNotAllowed,
    OffBoard,
    CentralStation,
    Occupied,
    NotTouching,
    ShortLine,
};

} // namespace metro
