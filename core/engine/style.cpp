#include "core/engine/style.h"

#include <algorithm>
#include <cstdlib>

namespace metro {

namespace {

/// A line is short while it has no more passages than this.
constexpr int shortLength = 6;

/// What a placement does to a line that waits at its square.
struct Step {
    bool isOwn = false;
    bool isFavourite = false;
    Line before;
    Line after;
    /// Squares that it has come nearer to the central station.
    int approach = 0;
};

int distanceToCentre(const Board &board, Station station)
{
    const Square square = squareOf(board.endOf(departureOf(station)));
    return std::abs(2 * rowOf(square) - 7) / 2 + std::abs(2 * columnOf(square) - 7) / 2;
}

/// How much @p style likes @p step, in quarters of Taste::weight.
int likingOfStep(Style style, const Step &step)
{
    const bool endsShort = step.after.end == LineEnd::AtStation && step.after.length <= shortLength;
    switch (style) {
    case Style::CashesIn: return step.isOwn && endsShort ? 4 : 0;
    case Style::MindsOwnLines: return step.isOwn ? 4 : -4;
    case Style::RacesForCentre:
        if (!step.isOwn || step.after.end == LineEnd::AtStation)
            return 0;
        return step.after.end == LineEnd::AtCentre ? 6 : std::clamp(step.approach, -2, 2);
    case Style::LongLines:
        if (!step.isFavourite)
            return 0;
        return step.after.isFinished() ? -4
                                       : std::min(2 + step.after.length - step.before.length, 8);
    case Style::Spoils: return !step.isOwn && endsShort ? 4 : 0;
    default: return 0;
    }
}

} // namespace

Station longestRunningLine(const Position &position)
{
    Station longest = noStation;
    int passages = 0;
    for (const Station station : position.runningLines()) {
        const int length = position.board().line(station).length;
        if (position.owner(station) == position.turn() && length > passages) {
            longest = station;
            passages = length;
        }
    }
    return longest;
}

Worth Taste::liking(const Position &position, const Move &move) const
{
    if (move.isDraw)
        return style == Style::Gambles ? weight : 0;
    if (weight == 0)
        return 0;

    const Board &before = position.board();
    Board after = before;
    after.lay(move.square, move.laidTile());
    const Station favourite = style == Style::LongLines ? longestRunningLine(position) : noStation;
    int quarters = 0;
    for (Side side = 0; side < sideCount; ++side) {
        const Station station = before.lineWaitingAt(gateOf(move.square, side));
        if (position.runningLines().contains(station)) {
            quarters += likingOfStep(
                style, {position.seating().areAllies(position.owner(station), position.turn()),
                        station == favourite, before.line(station), after.line(station),
                        distanceToCentre(before, station) - distanceToCentre(after, station)});
        }
    }
    return weight * quarters / 4;
}

} // namespace metro
