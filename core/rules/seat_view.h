#pragma once

#include "core/rules/hand.h"
#include "core/rules/position.h"

#include <vector>

namespace metro {

/// Calls @p visit with each legal placement of @p tiles, once.
template <typename Visitor>
void forEachPlacement(const Position &position, const Hand &tiles, Visitor visit)
{
    for (const int design : tiles.designs()) {
        for (int turns = 0; turns < position.rules().orientations(); ++turns) {
            for (const Square square : position.legalSquares(Tile(design), turns))
                visit(Move::place(Tile(design), square, turns));
        }
    }
}

/// What one seat may know. Computer players, hints and the review get this and never a GameState,
/// so they cannot peek.
struct SeatView {
    Position position;
    Hand hand;
    /// The tile this seat has drawn and must lay.
    std::optional<Tile> drawn;

    /// The tiles that may be laid now, if it is this seat's turn.
    Hand playable() const { return drawn ? Hand(*drawn) : hand; }

    /// The tiles in the pile and in other hands.
    TileCounts unseen() const
    {
        TileCounts counts = position.unlaidTiles();
        for (const Tile tile : hand)
            --counts[tile.design()];
        if (drawn)
            --counts[drawn->design()];
        return counts;
    }

    /// Visits the legal placements of the playable tiles.
    template <typename Visitor>
    void forEachPlacement(Visitor visit) const
    {
        metro::forEachPlacement(position, playable(), visit);
    }

    std::vector<Move> legalMoves() const
    {
        std::vector<Move> moves;
        forEachPlacement([&](const Move &move) { moves.push_back(move); });
        if (position.canDraw())
            moves.push_back(Move::draw());
        return moves;
    }

    bool operator==(const SeatView &) const = default;
};

} // namespace metro
