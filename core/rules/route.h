#pragma once

#include "core/rules/position.h"

#include <algorithm>
#include <vector>

namespace metro {

/// The gates by which a train enters the tiles of a stretch of track: one for each passage.
using Route = std::vector<Gate>;

/// The track from @p first onwards. A closed loop is gone round once.
Route routeFrom(const Board &board, Gate first);

/// The whole stretch that runs through @p gate of a laid tile, from its beginning.
Route routeThrough(const Board &board, Gate gate);

/// The owned line with the most passages. Among equals, the one with most points, then the first.
Station longestLine(const Position &position);

/// What a placement does to one owned line.
struct LineChange {
    Station station = noStation;
    Seat owner = nobody;
    Line before;
    Line after;
    /// The empty square that a line which is still running has come to.
    Square waitsAt = 0;

    /// The points that this adds to the line, if it were to end now.
    int gain() const { return std::max(after.points(), after.length) - before.length; }
};

/// The owned lines that a legal @p move lengthens or finishes, by station.
std::vector<LineChange> lineChanges(const Position &position, const Move &move);

/// What a placement does, summed up from the mover's side.
struct Balance {
    struct Side {
        int points = 0;
        int stoppedTrains = 0;

        bool operator==(const Side &) const = default;
    };
    /// The gain of their team's lines, and the rivals' lines that end at the edge.
    Side gives;
    /// The gain of the rivals' lines, and their team's lines that end at the edge.
    Side takes;

    bool operator==(const Balance &) const = default;
};
Balance balanceOf(const Position &position, const Move &move);

/// The running lines of @p seats, the longest first.
std::vector<Station> runningLinesByLength(const Position &position, SeatSet seats);
/// The legal squares on which a tile changes any line, the largest gain for anybody first.
std::vector<Square> squaresByChange(const Position &position, Tile tile, int turns);

} // namespace metro
