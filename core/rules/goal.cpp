#include "core/rules/goal.h"

#include <algorithm>
#include <limits>

namespace metro {

namespace {

/// Calls @p visit with each square that the line of @p station crosses, and the side by which it
/// leaves.
template <typename Visitor>
void followLine(const Board &board, Station station, Visitor visit)
{
    for (Gate gate = departureOf(station); board.occupied().contains(squareOf(gate));) {
        const Side exit = board.tileAt(squareOf(gate)).exit(sideOf(gate));
        visit(squareOf(gate), exit);
        gate = gateBeyond(squareOf(gate), exit);
    }
}

StationSet linesOf(const JobGoal &goal)
{
    StationSet named;
    for (const Station station : goal.lines)
        named.insert(station);
    return goal.namesLines() ? named : allStations;
}

Station destinationOf(const JobGoal &goal, Station line)
{
    return goal.kind == JobGoal::Kind::RoundTrip
               ? line
               : goal.destinations[std::ranges::find(goal.lines, line) - goal.lines.begin()];
}

bool lineCounts(const JobGoal &goal, const Board &board, Station station)
{
    const Line line = board.line(station);
    switch (goal.kind) {
    case JobGoal::Kind::Centre: return line.end == LineEnd::AtCentre;
    case JobGoal::Kind::Long: return line.length >= goal.length;
    case JobGoal::Kind::Exact: return line.isFinished() && line.length == goal.length;
    case JobGoal::Kind::RoundTrip:
    case JobGoal::Kind::Join: return arrivalOf(board, station) == destinationOf(goal, station);
    default: break;
    }
    const Station arrival = arrivalOf(board, station);
    return arrival != noStation && sideOf(departureOf(arrival)) != sideOf(departureOf(station));
}

} // namespace

std::string_view keyOf(JobGoal::Kind kind)
{
    constexpr std::array<std::string_view, allGoalKinds.size()> keys{
        "total",     "centre", "longest",   "named",    "sights", "join",
        "otherSide", "long",   "roundTrip", "shortest", "exact"};
    return keys[static_cast<int>(kind)];
}

int starsFor(int value, const StarValues &values)
{
    return static_cast<int>(std::ranges::upper_bound(values, value) - values.begin());
}

Station arrivalOf(const Board &board, Station station)
{
    if (board.line(station).end != LineEnd::AtStation)
        return noStation;
    Gate last = 0;
    followLine(board, station, [&last](Square square, Side exit) { last = gateOf(square, exit); });
    return stationAt(last);
}

bool JobGoal::namesLines() const
{
    return kind == Kind::Named || kind == Kind::Sights || kind == Kind::Join
           || kind == Kind::Shortest;
}

bool JobGoal::countsLines() const
{
    return kind == Kind::Centre || kind == Kind::Join || kind == Kind::OtherSide
           || kind == Kind::RoundTrip || hasLength();
}

bool JobGoal::isSound() const
{
    const auto count = static_cast<int>(lines.size());
    return (namesLines() ? count >= 1 && count <= maxPlayers && linesOf(*this).size() == count
                         : count == 0)
           && destinations.size() == (kind == Kind::Join ? lines.size() : 0)
           && (kind == Kind::Sights ? count == 1 && !sights.empty() : sights.empty())
           && hasLength() == (length > 0);
}

int JobGoal::valueOfLine(const Board &board, Station station) const
{
    if (countsLines())
        return lineCounts(*this, board, station) ? 1 : 0;
    if (kind == Kind::Sights)
        return sightsSeen(board).size();
    const Line line = board.line(station);
    return kind == Kind::Total || kind == Kind::Named ? std::max(line.points(), line.length)
                                                      : line.length;
}

int JobGoal::valueOn(const Board &board) const
{
    int value = kind == Kind::Shortest ? gateCount : 0;
    for (const Station station : linesOf(*this)) {
        const int worth = valueOfLine(board, station);
        if (kind == Kind::Longest)
            value = std::max(value, worth);
        else
            value = kind == Kind::Shortest ? std::min(value, worth) : value + worth;
    }
    return value;
}

StationSet JobGoal::openLines(const Board &board) const
{
    // Only one line can arrive at a station, or by one of the eight entrances of the centre.
    StationSet arrivals;
    for (const Station station : allStations)
        arrivals.insert(arrivalOf(board, station));
    if (kind == Kind::Centre && valueOn(board) == besideCentre.size())
        return {};
    StationSet open;
    for (const Station station : linesOf(*this)) {
        if ((kind == Kind::Join || kind == Kind::RoundTrip)
            && arrivals.contains(destinationOf(*this, station)))
            continue;
        const Line line = board.line(station);
        if (kind == Kind::Shortest && line.isFinished() && line.length == valueOn(board))
            return {};
        // Its last passage must end it, which cannot happen in the open.
        if (kind == Kind::Exact && line.length == length - 1
            && !(outerRing | besideCentre).contains(squareOf(board.endOf(departureOf(station)))))
            continue;
        if (!line.isFinished() && (!hasLength() || line.length < length)
            && (kind != Kind::Sights || sightsSeen(board) != sights))
            open.insert(station);
    }
    return open;
}

bool JobGoal::isLost(const Board &board, Station line) const
{
    return linesOf(*this).contains(line) && valueOfLine(board, line) == 0
           && !openLines(board).contains(line);
}

int JobGoal::mostInReach(const Board &board) const
{
    const StationSet open = openLines(board);
    return open.empty() || countsLines() ? valueOn(board) + open.size()
                                         : std::numeric_limits<int>::max();
}

SquareSet JobGoal::sightsSeen(const Board &board) const
{
    SquareSet crossed;
    if (kind == Kind::Sights)
        followLine(board, lines.front(),
                   [&crossed](Square square, Side /*exit*/) { crossed.insert(square); });
    return crossed & sights;
}

} // namespace metro
