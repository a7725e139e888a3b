#pragma once

#include "core/ai/foresight.h"
#include "core/rules/level.h"
#include "core/rules/random.h"

namespace metro {

/// How a computer plays: by foreseenMove() if it has any foresight, and else by firstSightMove().
struct Character {
    Taste taste;
    int care = 0;
    Foresight foresight{};

    Move choose(const SeatView &view, Random &random, const Effort &effort = {}) const;
};

/// @p stop is one of allStops.
const Character &characterOf(Level stop);
/// Style::Plain for a level that is no stop.
Style styleOf(Level level);
/// From standard duels, on a scale with random play at 0.
int eloOf(Level level);

} // namespace metro
