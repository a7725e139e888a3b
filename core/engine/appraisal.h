#pragma once

#include "core/engine/line_network.h"
#include "core/rules/seat_view.h"

namespace metro {

using SeatWorths = std::array<Worth, maxPlayers>;

/// Each seat's expected final score.
SeatWorths expectedScores(const Position &position);

/// The sum of @p worths for each team.
SeatWorths byTeam(const SeatWorths &worths, const Seating &seating);

struct RatedMove {
    Move move;
    Worth worth = 0;
};

/// One look at a position by the player to move, with no search. A gain is the change in that
/// player's team's expected lead over the mean of the rival teams.
class Appraisal
{
public:
    static constexpr int widestShortlist = 16;
    struct Shortlist {
        std::array<RatedMove, widestShortlist> moves;
        int size = 0;
    };

    /// Keeps a reference to @p view.
    explicit Appraisal(const SeatView &view, const LineNetwork &network = LineNetwork::trained());

    /// The gain of @p placement, found by laying the tile and judging the lines around it again.
    Worth gain(const Move &placement) const;
    /// The @p width placements that look best at a glance, by falling gain.
    Shortlist shortlist(int width) const;
    Move bestPlacement(int width) const { return shortlist(width).moves[0].move; }
    /// How much better the playable tiles look at a glance than an unseen one does on average.
    Worth handAdvantage() const;
    /// The mean gain of an unlaid tile, if it is laid where it looks best at a glance. It is the
    /// same for every hand.
    Worth hastyDrawGain() const;
    /// A draw if the hand is poor, else bestPlacement().
    Move bestMove(int width) const;

private:
    Worth glance(const Move &placement) const
    {
        return m_glances[placement.square][placement.laidTile().design()];
    }
    Worth bestGlance(Tile tile) const;
    StationSet linesAround(Square square, const Board &after) const;
    /// The weight of a line in a gain: the number of rival teams for a line of the mover's team,
    /// and -1 for any other. The weighted sum is later divided by that number.
    int shareOf(Station station) const;
    int rivalCount() const { return m_position.seating().rivalCount(); }

    const SeatView &m_view;
    const Position &m_position;
    const LineNetwork &m_network;
    LineContext m_next;
    std::array<Worth, stationCount + 1> m_worths{};
    std::array<StationSet, squareCount> m_waiting{};
    /// By square and design: the gain on the lines that wait at the square, ignoring all others.
    std::array<std::array<Worth, designCount>, squareCount> m_glances{};
};

} // namespace metro
