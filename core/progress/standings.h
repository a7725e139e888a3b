#pragma once

#include "core/progress/series.h"

namespace metro {

/// Who is ahead in a series. While the same players sit in the same teams, the scores add up.
/// Scores cannot be compared between tables, so after anybody has come or gone, place points
/// decide.
struct Standings {
    /// The place points for beating everybody else at the table.
    static constexpr int fullPlacePoints = 100;
    /// For a game that somebody missed. It is the average at a table of any size.
    static constexpr int averagePlacePoints = fullPlacePoints / 2;

    struct Result {
        Seat seat = 0;
        int score = 0;
        int headStart = 0;
        /// For the share of the opponents who were beaten. A tie is half.
        int placePoints = 0;
        bool won = false;
    };

    struct Entrant {
        int sumOf(int Result::*part) const;
        int wins() const;

        /// As they sat last.
        Player player;
        /// One for each finished game of the series.
        std::vector<std::optional<Result>> results{};
        /// What decides: their total, their team's total, or their place points.
        int figure = 0;
        /// Those who tie share a place.
        int place = 1;
    };

    static Standings of(const Series &series);

    /// In the order of the entrants.
    Players players() const;

    /// From first to last, with partners next to each other.
    std::vector<Entrant> entrants;
    bool isByPlacePoints = false;
    /// 1 unless whole teams are ranked.
    int teamSize = 1;
};

} // namespace metro
