#pragma once

#include "core/engine/best_move.h"
#include "core/rules/level.h"
#include "core/rules/random.h"

namespace metro {

/// How a computer plays: by bestMove() if its plan has any candidates, and else by
/// firstSightMove().
struct Character {
    Taste taste;
    int care = 0;
    SearchPlan plan{};

    Move choose(const SeatView &view, Random &random, const Effort &effort = {}) const;
};

/// @p stop is one of allStops.
const Character &characterOf(Level stop);
/// Style::Plain for a level that is no stop.
Style styleOf(Level level);
/// From standard duels, on a scale with random play at 0.
int eloOf(Level level);

} // namespace metro
