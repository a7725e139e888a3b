#pragma once

#include "core/engine/appraisal.h"

#include <atomic>
#include <vector>

namespace metro {

class GameState;

/// Plays imagined games on from one position, and judges where they end: by BoardNetwork if that
/// knows the game, and else by LineNetwork. Several threads may share it.
class Rollouts
{
public:
    explicit Rollouts(const Position &start);

    struct Outcome {
        /// The lead of the player who is to move at the start.
        Worth lead = 0;
        int tilesLeft = 0;
    };
    /// Plays @p move in @p state, which is at the start, and then @p depth more tiles as in
    /// SearchBudget. BoardNetwork picks each from up to @p choices of LineNetwork's best.
    Outcome play(GameState state, const Move &move, int depth, int choices) const;
    /// The lead of the player to move at the start, in a @p position that has come from there.
    Worth lead(const Position &position) const;

private:
    Move pick(const Position &position, const Appraisal::Shortlist &list, int choices) const;

    Seat m_seat;
    SquareSet m_occupied;
    bool m_isKnown;
    /// A cache of leads, because imagined games often reach the same board. Each entry packs a
    /// board's hash and its lead.
    mutable std::vector<std::atomic<std::uint64_t>> m_memory;
};

} // namespace metro
