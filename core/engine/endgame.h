#pragma once

#include "core/engine/aim.h"
#include "core/engine/memo.h"

namespace metro {

class GameState;

/// Solves the last tiles of an imagined duel: every move, against every order of the pile. It takes
/// both hands as known, and a search then averages over the hands that the rival may hold. Several
/// threads may share it.
class Endgame
{
public:
    /// For games that come from @p start.
    Endgame(const Position &start, Aim aim, std::size_t memoSize);

    /// It does not look at the order of the pile.
    Move bestMove(const GameState &state) const;

private:
    struct Hands {
        Hand mover;
        Hand rival;
    };

    /// Each of these is the value for the player to move.
    int value(const Position &position, const Hands &hands) const;
    int valueOfDraw(const Position &position, const Hands &hands) const;
    std::pair<Move, int> bestPlacement(const Position &position, const Hands &hands,
                                       const Hand &playable) const;
    int valueOfPlacement(const Position &position, Hands hands, const Move &move) const;

    SquareSet m_taken;
    Aim m_aim;
    Memo m_memo;
};

} // namespace metro
