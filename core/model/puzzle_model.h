#pragma once

#include "core/model/playable_table.h"
#include "core/progress/puzzle.h"

namespace metro {

/// A puzzle on the table. Its moves follow those of the game that it comes from, which cannot be
/// taken back. A view holds the one tile that is picked, since a hand has no room for five.
class PuzzleModel : public PlayableTable
{
    Q_OBJECT

public:
    /// It keeps a reference to each puzzle that it is given.
    PuzzleModel(const Puzzle &puzzle, const Player &solver, QObject *parent = nullptr);

    void load(const Puzzle &puzzle);
    const Puzzle &puzzle() const { return *m_puzzle; }
    const Puzzle::Stage &stage() const { return m_stage; }
    /// Any way of reaching the target solves it.
    bool isSolved() const { return m_stage.isOver && m_stage.result >= m_puzzle->target(); }

    const Players &players() const override { return m_players; }
    const Position &position() const override { return m_stage.position; }
    int moveCount() const override { return cursor(); }
    int cursor() const override { return static_cast<int>(m_moves.size()); }
    Move moveAt(int index) const override { return m_moves[index]; }
    const Position &positionBefore(int index) const override { return m_before[index]; }
    SeatView view(Seat seat) const override;
    std::optional<Refusal> play(const Move &move) override;
    /// Goes back only, and forgets the later moves.
    void goTo(int cursor) override;

    /// An index into Stage::own.
    int picked() const { return m_picked; }
    void pick(int index);

    /// The moves since the puzzle's start.
    std::span<const Move> attempt() const
    {
        return std::span(m_moves).subspan(m_puzzle->game().cursor);
    }
    void restart() { goTo(m_puzzle->game().cursor); }
    /// Back to before the solver's last move.
    void takeBack();
    /// Plays the rival's best move. It must be the computer's turn.
    void defend();

    /// Perfect play from here on.
    struct Prospect {
        std::vector<Move> moves;
        bool reachesTarget = false;
        /// In a building puzzle the solver's lines that score, and else those that the next tile
        /// changes.
        StationSet lines{};
    };
    Prospect prospect() const;

private:
    void followMoves();

    const Puzzle *m_puzzle;
    Player m_solver;
    Players m_players;
    std::vector<Move> m_moves;
    std::vector<Position> m_before;
    Puzzle::Stage m_stage;
    int m_picked = 0;
};

} // namespace metro
