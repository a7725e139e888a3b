#pragma once

#include "core/engine/parallel.h"
#include "core/rules/level.h"
#include "core/rules/random.h"
#include "core/rules/seat_view.h"

namespace metro {

/// The choice of a computer at @p level in the place of the player to move, whose @p view it gets.
/// The same view, level and seed always give the same move. The game must not be finished.
Move chooseMove(const SeatView &view, Level level, std::uint64_t seed, const Effort &effort = {});

/// Whether @p level imagines games, which takes hundreds of times as long as a move at first sight.
bool searches(Level level);

/// Any legal placement with equal chance, never a draw.
Move randomPlacement(const SeatView &view, Random &random);

} // namespace metro
