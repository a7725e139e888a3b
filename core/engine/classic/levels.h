#pragma once

#include "core/engine/parallel.h"
#include "core/rules/level.h"
#include "core/rules/random.h"
#include "core/rules/seat_view.h"

namespace metro {

/// The choice of one of the five levels of release 1.0.0. Saves and scripts name these levels, so
/// they must play the same moves for ever. A test holds their fingerprint.
Move classicMove(const SeatView &view, Level level, Random &random, const Effort &effort);

} // namespace metro
