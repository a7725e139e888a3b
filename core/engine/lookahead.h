#pragma once

#include "core/engine/parallel.h"
#include "core/engine/style.h"

namespace metro {

/// How much work moveByLookahead() does. It is never a time, so a move is the same on every
/// machine.
struct Lookahead {
    /// How many placements are played out: the best at first sight. A draw is tried as well.
    int candidates = 0;
    /// Imagined games in all at mid-game. A clear choice takes far fewer.
    int rollouts = 0;
    /// Tiles laid in each imagined duel after the candidate. Every further player adds one.
    int depth = 0;
    /// See Rollouts::play().
    int choices = 1;
};

/// The move that gives the player to move the best chance to win, allowing for their @p taste.
///
/// It differs from the search of classicMove() in judging by BoardNetwork where that knows the
/// game, in dealing the unseen tiles evenly over the imagined games, and in dropping a move once it
/// is clearly worse.
Move moveByLookahead(const SeatView &view, const Lookahead &lookahead, const Taste &taste,
                     std::uint64_t seed, const Effort &effort);

} // namespace metro
