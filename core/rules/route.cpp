#include "core/rules/route.h"

namespace metro {

namespace {

std::optional<Gate> gateBefore(const Board &board, Gate gate)
{
    const Gate facing = gateBeyond(squareOf(gate), sideOf(gate));
    const Square square = squareOf(facing);
    for (Side entry = 0; entry < sideCount && board.occupied().contains(square); ++entry) {
        if (board.tileAt(square).exit(entry) == sideOf(facing))
            return gateOf(square, entry);
    }
    return std::nullopt;
}

} // namespace

Route routeFrom(const Board &board, Gate first)
{
    Route route;
    for (Gate gate = first; board.occupied().contains(squareOf(gate));) {
        route.push_back(gate);
        gate = gateBeyond(squareOf(gate), board.tileAt(squareOf(gate)).exit(sideOf(gate)));
        if (gate == first)
            break;
    }
    return route;
}

Route routeThrough(const Board &board, Gate gate)
{
    Gate first = gate;
    for (auto before = gateBefore(board, first); before && *before != gate;
         before = gateBefore(board, first))
        first = *before;
    return routeFrom(board, first);
}

Station longestLine(const Position &position)
{
    Station longest = noStation;
    std::pair most(-1, 0);
    for (const Station station : allStations) {
        const Line line = position.board().line(station);
        if (position.owner(station) != nobody && std::pair(line.length, line.points()) > most) {
            most = {line.length, line.points()};
            longest = station;
        }
    }
    return longest;
}

std::vector<LineChange> lineChanges(const Position &position, const Move &move)
{
    std::vector<LineChange> changes;
    if (move.isDraw)
        return changes;
    Board board = position.board();
    board.lay(move.square, move.laidTile());
    for (const Station station : position.runningLines()) {
        const Line before = position.board().line(station);
        if (board.line(station) != before)
            changes.push_back({station, position.owner(station), before, board.line(station),
                               squareOf(board.endOf(departureOf(station)))});
    }
    return changes;
}

Balance balanceOf(const Position &position, const Move &move)
{
    Balance balance;
    for (const LineChange &change : lineChanges(position, move)) {
        const bool isOurs = position.seating().areAllies(change.owner, position.turn());
        (isOurs ? balance.gives : balance.takes).points += change.gain();
        if (change.after.end == LineEnd::AtStation)
            ++(isOurs ? balance.takes : balance.gives).stoppedTrains;
    }
    return balance;
}

std::vector<Station> runningLinesByLength(const Position &position, SeatSet seats)
{
    std::vector<Station> lines;
    for (const Station station : position.runningLines()) {
        if (seats.contains(position.owner(station)))
            lines.push_back(station);
    }
    std::ranges::stable_sort(lines, std::greater(),
                             [&](Station line) { return position.board().line(line).length; });
    return lines;
}

std::vector<Square> squaresByChange(const Position &position, Tile tile, int turns)
{
    std::array<int, squareCount> sizes{};
    std::vector<Square> squares;
    for (const Square square : position.legalSquares(tile, turns)) {
        const Balance balance = balanceOf(position, Move::place(tile, square, turns));
        sizes[square] = balance.gives.points + balance.takes.points;
        if (sizes[square] > 0)
            squares.push_back(square);
    }
    std::ranges::stable_sort(squares, std::greater(), [&](Square square) { return sizes[square]; });
    return squares;
}

} // namespace metro
