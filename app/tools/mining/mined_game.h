#pragma once

#include "core/rules/game_state.h"

#include <span>
#include <string>

namespace metro::mining {

/// A standard duel between two `skilled` players, whose moves are the same in every release.
struct MinedGame {
    explicit MinedGame(int dealNumber);

    /// The moves until @p tiles are laid.
    std::span<const Move> movesUntil(int tiles) const;
    GameState stateAt(int tiles) const;

    int deal;
    std::vector<Move> moves;
};

/// Such as "cbcb@A1 draw dacc@B1", as resources/puzzles has them.
std::string notationOf(std::span<const Move> moves);

} // namespace metro::mining
