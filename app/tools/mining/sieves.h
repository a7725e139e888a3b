#pragma once

#include "core/rules/game_state.h"

/// The idea that a puzzle's solution must show, so that it takes more than counting.

namespace metro::mining {

enum class Idea : std::uint8_t {
    /// Building, where each tile finishes a line by itself.
    OneEach,
    /// Building, where all tiles go into one line.
    OneLine,
    Centre,
    Loops,
    TwoLines,
    LastResort,
    /// Building for three lines or more.
    Network,
    /// The endgames begin here.
    CuttingOff,
    Pile,
    /// The second turn has a trap too.
    SecondTrap,
};

struct Find {
    int target = 0;
    /// For an endgame, the moves of both sides.
    std::vector<Move> solution;
    /// Orders the puzzles of one size.
    int difficulty = 0;
};

std::optional<Find> sieveBuild(const Position &start, const std::vector<Tile> &tiles, Idea idea);
std::optional<Find> sieveEndgame(const GameState &start, Idea idea);

} // namespace metro::mining
