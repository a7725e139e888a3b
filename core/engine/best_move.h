#pragma once

#include "core/engine/parallel.h"
#include "core/engine/search_plan.h"
#include "core/engine/style.h"

namespace metro {

/// The move that gives the player to move the best chance to win, allowing for their @p taste. The
/// games of @p plan are those at mid-game.
Move bestMove(const SeatView &view, const SearchPlan &plan, const Taste &taste, std::uint64_t seed,
              const Effort &effort);

} // namespace metro
