#pragma once

#include "core/rules/board.h"

#include <string_view>
#include <vector>

namespace metro {

/// What a crew builds for. Its value on a board never falls as tiles are added, so it also says how
/// far they have come.
struct JobGoal {
    enum class Kind : std::uint8_t {
        /// The points of all lines.
        Total,
        /// The number of lines that end in the central station.
        Centre,
        /// The passages of the longest line.
        Longest,
        /// The points of the named lines.
        Named,
        /// The number of sights that the one named line passes.
        Sights,
        /// The number of named lines that arrive at their destinations.
        Join,
        /// The number of lines that arrive on another side of the board.
        OtherSide,
        /// The number of lines of at least the length.
        Long,
        /// The number of lines that arrive where they set off.
        RoundTrip,
        /// The passages of the shortest named line.
        Shortest,
        /// The number of lines that end with exactly the length.
        Exact,
    };

    bool namesLines() const;
    bool hasLength() const { return kind == Kind::Long || kind == Kind::Exact; }
    /// Whether each line simply counts or does not.
    bool countsLines() const;
    /// Whether it has just the parts that its kind needs, and names no line twice.
    bool isSound() const;

    int valueOn(const Board &board) const;
    /// What the line of @p station brings by itself.
    int valueOfLine(const Board &board, Station station) const;
    /// The lines that can still change the value.
    StationSet openLines(const Board &board) const;
    /// Whether one of its lines does not count, and never will.
    bool isLost(const Board &board, Station line) const;
    /// Nothing above this can still be reached. It is only a bound, and may be far too high.
    int mostInReach(const Board &board) const;
    /// The sights that the named line has passed.
    SquareSet sightsSeen(const Board &board) const;

    Kind kind = Kind::Total;
    /// Each has a colour of its own, so there are at most six.
    std::vector<Station> lines{};
    /// One for each of the lines.
    std::vector<Station> destinations{};
    SquareSet sights{};
    int length = 0;

    bool operator==(const JobGoal &) const = default;
};

inline constexpr std::array allGoalKinds{
    JobGoal::Kind::Total,     JobGoal::Kind::Centre, JobGoal::Kind::Longest,
    JobGoal::Kind::Named,     JobGoal::Kind::Sights, JobGoal::Kind::Join,
    JobGoal::Kind::OtherSide, JobGoal::Kind::Long,   JobGoal::Kind::RoundTrip,
    JobGoal::Kind::Shortest,  JobGoal::Kind::Exact};

/// The word used in JSON.
std::string_view keyOf(JobGoal::Kind kind);

/// The values that earn one, two and three stars.
using StarValues = std::array<int, 3>;

int starsFor(int value, const StarValues &values);

/// Where the line of @p station has arrived. It is noStation for the centre, and while it runs.
Station arrivalOf(const Board &board, Station station);

} // namespace metro
