#pragma once

#include "core/game/saved_game.h"

namespace metro {

/// A position with every tile face up, and the best that can be made of it. Only the collection in
/// resources/puzzles can make one, and this is the only door to the solver. So nothing can have it
/// look at the tiles of a real game.
class Puzzle
{
public:
    enum class Chapter : std::uint8_t {
        FirstSteps,
        Centre,
        Loops,
        TwoLines,
        CuttingOff,
        Pile,
        LastResort,
        Network,
        Terminus
    };

    const QString &id() const { return m_id; }
    Chapter chapter() const { return m_chapter; }
    /// An endgame is played out against perfect defence. In the others the solver lays tiles()
    /// alone.
    bool isEndgame() const { return m_tiles.empty(); }
    /// The solver is to move at its cursor, and plays yellow.
    const SavedGame &game() const { return m_game; }
    Seat seat() const { return m_start.position().turn(); }
    const std::vector<Tile> &tiles() const { return m_tiles; }
    /// The most points to gain, or the best final lead.
    int target() const { return m_target; }

    /// What lies face up after some moves.
    struct Stage {
        Position position;
        /// What the solver holds.
        std::vector<Tile> own{};
        std::optional<Tile> rivals{};
        /// By whoever is to move.
        std::optional<Tile> drawn{};
        /// Top tile first.
        std::vector<Tile> pile{};
        /// Counted as target() is.
        int result = 0;
        bool isOver = false;
    };
    /// @p moves are legal ones from the puzzle's start, in an endgame those of both sides.
    Stage stageAfter(std::span<const Move> moves) const;
    /// Perfect play from there to the end.
    std::vector<Move> bestSequel(std::span<const Move> moves) const;

private:
    friend class Collection;

    Puzzle(QString id, Chapter chapter, SavedGame game, std::vector<Tile> tiles, int target,
           std::vector<Move> solution);
    GameState endgameAfter(std::span<const Move> moves) const;

    QString m_id;
    Chapter m_chapter;
    SavedGame m_game;
    GameState m_start;
    std::vector<Tile> m_tiles;
    int m_target;
    /// Stored, since the search from the start is the only long one.
    std::vector<Move> m_solution;
};

} // namespace metro
