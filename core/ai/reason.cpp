#include "core/ai/reason.h"

#include "core/ai/line_network.h"

namespace metro {

namespace {

int roundedPoints(Worth worth)
{
    return (worth + onePoint / 2) / onePoint;
}

std::optional<Reason> strongestReason(const SeatView &view, const Move &move, bool helps)
{
    if (move.isDraw)
        return std::nullopt;
    const Position &position = view.position;
    const LineNetwork &network = LineNetwork::trained();
    const Circumstances next = Circumstances::afterTurn(position);
    Board board = position.board();
    board.lay(move.square, move.laidTile());

    std::optional<Reason> reason;
    // A whole point, so that the two rounded figures differ.
    Worth strongest = onePoint - 1;
    for (const Station station : position.runningLines()) {
        const Worth before = network.worth(position.board(), station, next);
        const Worth after = network.worth(board, station, next);
        const bool isOwn = position.seating().areAllies(position.owner(station), position.turn());
        const Worth strength = isOwn == helps ? after - before : before - after;
        if (strength > strongest) {
            strongest = strength;
            const LineChange line{station, position.owner(station), position.board().line(station),
                                  board.line(station)};
            reason = Reason{line, isOwn, roundedPoints(before), roundedPoints(after), helps};
        }
    }
    return reason;
}

} // namespace

std::optional<Reason> reasonFor(const SeatView &view, const Move &move)
{
    return strongestReason(view, move, true);
}

std::optional<Reason> reasonAgainst(const SeatView &view, const Move &move)
{
    return strongestReason(view, move, false);
}

} // namespace metro
