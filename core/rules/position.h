#pragma once

#include "core/rules/board.h"
#include "core/rules/move.h"
#include "core/rules/rules.h"
#include "core/rules/seating.h"

#include <vector>

namespace metro {

/// A game is decided when the last owned line is finished, and finished when the last tile is laid.
enum class Status : std::uint8_t { Playing, Decided, Finished };

/// Everything about a game that lies open on the table. It holds no hidden tile.
class Position
{
public:
    explicit Position(const Seating &seating = {}, const Rules &rules = {});

    const Rules &rules() const { return m_rules; }
    const Seating &seating() const { return m_seating; }
    int playerCount() const { return m_seating.playerCount(); }
    const Board &board() const { return m_board; }
    Seat turn() const { return m_turn; }
    Seat nextTurn() const { return m_turn + 1 == playerCount() ? 0 : m_turn + 1; }
    int pileSize() const { return m_pileSize; }
    int tilesLaid() const { return m_tilesLaid; }
    /// The tiles in hands and in the pile, as dealt.
    const TileCounts &unlaidTiles() const { return m_unlaid; }
    /// Whether the player to move has drawn a tile and must now lay it.
    bool hasDrawn() const { return m_hasDrawn; }
    bool canDraw() const { return m_pileSize > 0 && !m_hasDrawn; }

    Seat owner(Station station) const { return ownerOf(station, playerCount()); }
    /// The owned lines that are not finished.
    StationSet runningLines() const { return m_running; }
    int score(Seat seat) const { return m_scores[seat]; }
    int teamScore(Team team) const;
    /// Of the team of @p seat over the best other team.
    int leadOf(Seat seat) const;
    /// 1 for the team with the highest score. Tied teams share a place.
    int place(Seat seat) const;
    /// The seats by place.
    std::vector<Seat> ranking() const;
    /// Empty while playing, and for a crew.
    SeatSet winners() const;

    Status status() const
    {
        if (m_tilesLaid == tileCount)
            return Status::Finished;
        return m_running.empty() ? Status::Decided : Status::Playing;
    }
    bool isOver() const { return m_running.empty(); }

    /// Where the player to move could lay @p tile, turned @p turns times, if they held it.
    SquareSet legalSquares(Tile tile, int turns = 0) const;
    /// Whether @p tile may make a short line because it has no other place.
    bool needsLastResort(Tile tile) const;

    /// Why @p move is illegal whatever the player holds.
    std::optional<Refusal> refusal(const Move &move) const;
    /// Plays a legal move.
    void play(const Move &move);
    /// For a puzzle, in which one seat lays several tiles in a row.
    void giveTurnTo(Seat seat) { m_turn = seat; }

    bool operator==(const Position &) const = default;

private:
    bool forbidsShortLines() const;

    Board m_board;
    Rules m_rules;
    TileCounts m_unlaid = tilesInBox;
    std::array<int, maxPlayers> m_scores{};
    StationSet m_running;
    Seating m_seating;
    int m_pileSize;
    int m_tilesLaid = 0;
    Seat m_turn = 0;
    bool m_hasDrawn = false;
};

} // namespace metro
