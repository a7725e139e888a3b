#pragma once

#include "core/engine/appraisal.h"
#include "core/engine/endgame.h"
#include "core/engine/search_plan.h"

#include <optional>

namespace metro {

/// Plays imagined games on from one position, and has BoardNetwork judge where they end. Several
/// threads may share it.
class Rollouts
{
public:
    /// In a duel the last @p solvedTiles are played perfectly for @p aim. About @p games will be
    /// played, which only sets how much is remembered.
    Rollouts(const Position &start, Aim aim, int solvedTiles, int games);

    struct Outcome {
        /// The lead of the player who is to move at the start.
        Worth lead = 0;
        int tilesLeft = 0;
    };
    /// Plays @p move in @p state, which is at the start, and goes on from there.
    Outcome play(GameState state, const Move &move, const PlayOut &playOut) const;
    /// The lead of @p seat in a @p position that has come from the start.
    Worth lead(const Position &position, Seat seat) const;

private:
    bool isSolved(const Position &position) const;
    void playTurn(GameState &state, int choices) const;
    Move pick(const Position &position, const Appraisal::Shortlist &list, int choices) const;

    Seat m_seat;
    SquareSet m_taken;
    Memo m_memo;
    int m_solvedTiles;
    std::optional<Endgame> m_endgame;
};

} // namespace metro
