#pragma once

#include "core/analysis/review.h"
#include "core/rules/game_state.h"
#include "core/rules/level.h"

#include <filesystem>

namespace metro::bench {

using Row = std::vector<int>;

/// The first @p count lines of numbers in @p file. Those that it lacks are made and added, so a
/// long computation can be interrupted and is done only once.
std::vector<Row> storedRows(const std::filesystem::path &file, int count,
                            const std::function<Row(int)> &make);

struct StoredGame {
    GameState start;
    std::vector<Move> moves;

    std::vector<Decision> decisions() const { return decisionsOf(start, moves); }
    Position end() const;
};

/// Games at @p table, on deals of their own for each @p seed. @p levelOf gets a game's number and a
/// seat.
std::vector<StoredGame> storedGames(const std::filesystem::path &file, int count,
                                    std::uint64_t seed,
                                    const std::function<Level(int, Seat)> &levelOf,
                                    const Position &table = Position());

} // namespace metro::bench
