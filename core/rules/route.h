#pragma once

#include "core/rules/position.h"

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
};

/// The owned lines that a legal @p move lengthens or finishes, by station.
std::vector<LineChange> lineChanges(const Position &position, const Move &move);

} // namespace metro
