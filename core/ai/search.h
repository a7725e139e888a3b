#pragma once

#include "core/ai/appraisal.h"
#include "core/ai/parallel.h"

namespace metro {

/// How much work a search does. It is never a time, so that a move is the same on every machine.
struct SearchBudget {
    /// Placements that are played out, the best by Appraisal::gain(). A draw comes on top.
    int candidates = 0;
    /// Imagined games in all, shared out by successive halving.
    int rollouts = 0;
    /// Tiles laid in each imagined duel after the candidate's. Every further player adds one, so
    /// that the mover's next turn, and with it the tile they keep, stays in sight.
    int depth = 0;
    /// See Appraisal::bestPlacement().
    int width = 0;
};

/// The expected lead of the team of @p seat: over its rivals' mean at first, and over the strongest
/// of them as it becomes clear who that is.
Worth winningLead(const Position &position, Seat seat);

/// The moves worth a search: up to @p count placements, best first, then a draw if it is legal.
std::vector<Move> candidateMoves(const SeatView &view, int count);

/// The move that gives the player to move the best chance to win.
Move searchMove(const SeatView &view, const SearchBudget &budget, std::uint64_t seed,
                const Effort &effort);

} // namespace metro
