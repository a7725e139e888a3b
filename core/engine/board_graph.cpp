#include "core/engine/board_graph.h"

#include <algorithm>

namespace metro {

namespace {

enum Kind : std::uint8_t {
    ToArrival,
    ToCentre,
    ToItself,
    ToOpenSquare,
    ToDistantSquare,
    NobodysLine,
    FromCentre,
    FromItself,
    FromSquare,
    // Each kind of square takes two numbers. The second is used when the mover's team will lay the
    // last tile.
    CornerSquare,
    EdgeSquare = CornerSquare + 2,
    OpenSquare = EdgeSquare + 2,
    DistantSquare = OpenSquare + 2,
    // One kind for each number of teams and each wait until the owner's team moves. Partners sit
    // evenly round the table, so a team is like one player with more lines.
    OwnedLine = DistantSquare + 2,
    // One kind for each number of teams. Its grade is the wait until the last tile's team moves.
    LastTile = OwnedLine + 2 + 3 + 4 + 5 + 6,
    Rotation = LastTile + 5,
    HandSize,
    ShortLineRule,
    Pile,
    KindCount,
};
static_assert(KindCount == BoardGraph::kindCount);

constexpr SquareSet cornerSquares{0x8100'0000'0000'0081};

/// The grade of each size. Small sizes have a grade each, and sizes from 10 on share ever wider
/// ones.
constexpr auto gradesOfSize = [] {
    constexpr std::array bounds{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 19, 22, 26, 31, 38, 47};
    static_assert(bounds.size() + 1 == BoardGraph::gradeCount);
    std::array<std::uint8_t, gateCount> grades{};
    for (int size = 0; size < gateCount; ++size) {
        for (const int bound : bounds)
            grades[size] += size >= bound ? 1 : 0;
    }
    return grades;
}();

BoardGraph::Feature featureOf(int kind, int size)
{
    return static_cast<BoardGraph::Feature>(kind * BoardGraph::gradeCount + gradesOfSize[size]);
}

using NodesBySquare = std::array<std::uint8_t, squareCount>;

BoardGraph::Link exitOf(const Board &board, Square square, Side side, const NodesBySquare &nodes)
{
    const Gate first = gateBeyond(square, side);
    const Gate last = board.endOf(first);
    Kind kind = board.touching().contains(squareOf(last)) ? ToOpenSquare : ToDistantSquare;
    kind = squareOf(last) == square ? ToItself : kind;
    kind = isTerminus(last) ? ToCentre : kind;
    kind = last == arrivalGate ? ToArrival : kind;
    return {nodes[squareOf(last)], featureOf(kind, board.lengthFrom(first))};
}

using KindsByStation = std::array<Kind, stationCount + 1>;

KindsByStation kindsOfLines(const Position &position)
{
    const int teams = position.seating().teamCount();
    const int firstKind = OwnedLine + teams * (teams - 1) / 2 - 1;
    KindsByStation kinds;
    kinds.fill(NobodysLine);
    for (const Station station : position.runningLines()) {
        const int seatsOn = position.owner(station) + position.playerCount() - position.turn();
        kinds[station] = static_cast<Kind>(firstKind + seatsOn % teams);
    }
    return kinds;
}

BoardGraph::Link entryOf(const Board &board, Gate gate, const NodesBySquare &nodes,
                         const KindsByStation &lines)
{
    const Gate first = board.startOf(gate);
    const Gate before = gateBeyond(squareOf(first), sideOf(first));
    Kind kind = squareOf(before) == squareOf(gate) ? FromItself : FromSquare;
    kind = isTerminus(before) ? FromCentre : kind;
    kind = before == arrivalGate ? lines[stationAt(first)] : kind;
    return {nodes[squareOf(before)], featureOf(kind, board.lengthFrom(first))};
}

Kind kindOfSquare(const Board &board, Square square)
{
    if (outerRing.contains(square))
        return cornerSquares.contains(square) ? CornerSquare : EdgeSquare;
    return board.touching().contains(square) ? OpenSquare : DistantSquare;
}

/// The share of the unlaid tiles that lead a train from one side to another, indexed by entry side
/// and then exit side.
auto exitOdds(const Position &position)
{
    std::array<std::array<std::uint16_t, sideCount>, sideCount> odds{};
    const int orientations = position.rules().orientations();
    for (int design = 0; design < designCount; ++design) {
        for (int turns = 0; turns < orientations; ++turns) {
            for (Side side = 0; side < sideCount; ++side)
                odds[side][Tile(design).rotated(turns).exit(side)] +=
                    position.unlaidTiles()[design];
        }
    }
    const int unlaid = orientations * std::max(1, tileCount - position.tilesLaid());
    for (auto &exits : odds) {
        for (std::uint16_t &count : exits)
            count = static_cast<std::uint16_t>(count * BoardGraph::wholeOdds / unlaid);
    }
    return odds;
}

} // namespace

BoardGraph::BoardGraph(const Position &position)
{
    const Board &board = position.board();
    const SquareSet free = board.freeSquares();
    NodesBySquare nodeAt;
    nodeAt.fill(noNode);
    for (const Square square : free)
        nodeAt[square] = static_cast<std::uint8_t>(nodeCount++);

    const Rules &rules = position.rules();
    const int teams = position.seating().teamCount();
    const int waitForLast = (nodeCount + teams - 1) % teams;
    game = {featureOf(LastTile + teams - minPlayers, waitForLast),
            featureOf(Rotation, rules.rotation ? 1 : 0), featureOf(HandSize, rules.handSize - 1),
            featureOf(ShortLineRule, static_cast<int>(rules.shortLines)),
            featureOf(Pile, position.pileSize())};

    const KindsByStation lines = kindsOfLines(position);
    for (const Square square : free) {
        Node &node = nodes[nodeAt[square]];
        node.feature =
            featureOf(kindOfSquare(board, square) + (waitForLast == 0 ? 1 : 0), nodeCount);
        for (Side side = 0; side < sideCount; ++side) {
            node.exits[side] = exitOf(board, square, side, nodeAt);
            node.entries[side] = entryOf(board, gateOf(square, side), nodeAt, lines);
        }
    }

    const auto odds = exitOdds(position);
    for (const Station station : position.runningLines()) {
        const Gate head = board.endOf(departureOf(station));
        const std::uint8_t node = nodeAt[squareOf(head)];
        trains[trainCount++] = {station,
                                board.lengthFrom(departureOf(station)),
                                {node, nodes[node].entries[sideOf(head)].feature},
                                odds[sideOf(head)]};
    }
}

} // namespace metro
