#pragma once

#include "core/engine/match.h"
#include "core/engine/style.h"

namespace metro {

/// What a player does in a standard duel, on average.
struct Habits {
    double winPercent = 0;
    double draws = 0;
    /// Lines that it ends at a station with at most six passages.
    double ownLinesCut = 0;
    double rivalLinesCut = 0;
    /// Its own lines that it leads into the central station.
    double centreArrivals = 0;
    /// Tiles that lengthen a rival's line and none of its own.
    double tilesOnRivalLines = 0;
    /// Tiles that lengthen its longest running line and leave it running.
    double tilesOnLongestLine = 0;
    /// Placements that BoardNetwork, at first sight, puts a point or more behind another.
    double sacrifices = 0;
    /// Placements that lose at most 1, 1 to 10 and over 10 points against the best at first sight.
    std::array<double, 3> losses{};
    /// Placements that cost the player 10 points outright though a harmless one was there.
    double howlers = 0;
};

/// The habits of @p player and of @p rival in @p games against each other. Sacrifices are slow to
/// count, and so only @p withSacrifices.
std::array<Habits, 2> habitsOf(const MoveChooser &player, const MoveChooser &rival, int games,
                               std::uint64_t seed, bool withSacrifices = false);

/// The habit that shows a style, and whether by being high (1) or low (-1).
struct StyleStatistic {
    const char *name;
    double Habits::*habit;
    int sign = 1;
};
StyleStatistic statisticOf(Style style);

} // namespace metro
