#pragma once

#include "core/engine/parallel.h"
#include "core/engine/search_plan.h"
#include "core/engine/style.h"

namespace metro {

/// The move that gives the player to move the best chance to win, allowing for their @p taste. It
/// imagines more games as the board fills, and a deep @p plan doubles them from the 24th tile.
Move bestMove(const SeatView &view, const SearchPlan &plan, const Taste &taste, std::uint64_t seed,
              const Effort &effort);

} // namespace metro
