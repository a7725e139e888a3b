#pragma once

#include "core/engine/parallel.h"
#include "core/rules/goal.h"
#include "core/rules/random.h"
#include "core/rules/seat_view.h"

/// The search for any job. It knows nothing but the goal: a placement is worth the mean value of
/// boards on which all other tiles have fallen at random. It never sees the order of the pile.
namespace metro {

/// The board of @p position with every unlaid tile on some free square.
Board filledAtRandom(const Position &position, Random &random);

/// The best placement over so many @p fillings of the board. It never draws.
Move crewPlacement(const JobGoal &goal, const SeatView &view, int fillings, Random &random);

/// The hint, which also weighs a draw from a @p pile with these tiles.
Move crewMove(const JobGoal &goal, const SeatView &view, const TileCounts &pile, std::uint64_t seed,
              const Effort &effort = {});

} // namespace metro
