#pragma once

#include "core/rules/game_state.h"

#include <span>

/// Exact search, with every tile face up. That would be cheating in a real game, so the lint lets
/// only the miner and the private part of Puzzle include this file.

namespace metro {

struct ProvenMove {
    Move move;
    /// What the player to move ends with, if all play is perfect from there.
    int result = 0;
};

/// Each placement with which the player to move can begin to lay all of @p tiles alone and
/// unturned, with the most points that they then gain. The best come first. Eight tiles at most.
std::vector<ProvenMove> solveBuild(const Position &position, std::span<const Tile> tiles);

/// Each legal move of a duel that is not over, with the mover's final lead. The best come first.
/// The work grows with the factorial of the tiles that are left.
std::vector<ProvenMove> solveEndgame(const GameState &state);

} // namespace metro
