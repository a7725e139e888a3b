#pragma once

#include "core/ai/parallel.h"
#include "core/ai/style.h"

namespace metro {

/// How much work foreseenMove() does. It is never a time, so a move is the same on every machine.
struct Foresight {
    /// Placements that are played out, the best at first sight. A draw comes on top.
    int candidates = 0;
    /// Imagined games in all at mid-game. A clear choice takes far fewer.
    int rollouts = 0;
    /// As SearchBudget::depth.
    int depth = 0;
    /// See Rollouts::play().
    int choices = 1;
};

/// The move that gives the player to move the best chance to win, allowing for their @p taste.
///
/// It differs from searchMove() in judging by BoardNetwork where that knows the game, in dealing
/// the unseen tiles evenly over the imagined games, and in dropping a move once it is clearly
/// worse.
Move foreseenMove(const SeatView &view, const Foresight &foresight, const Taste &taste,
                  std::uint64_t seed, const Effort &effort);

} // namespace metro
