#include "core/engine/line_features.h"

#include <algorithm>
#include <cassert>

namespace metro {

namespace {

constexpr int lengthGrades = 24;
constexpr int stageGrades = 25;
constexpr int variantCount = 2 * maxHandSize;
constexpr int passageGrades = 10;
constexpr int oddsGrades = 7;
constexpr int companyGrades = 10;
constexpr int prospectGrades = 1 + 4 * 3 * 4;

/// Each of the last tiles has a grade of its own, because every move counts then.
int stageGrade(int tilesLeft)
{
    return tilesLeft < 12 ? tilesLeft : 9 + tilesLeft / 4;
}

int lengthGrade(int length)
{
    return length < 12 ? length : std::min(lengthGrades - 1, 8 + length / 3);
}

enum Destination : std::uint8_t {
    Arrival,
    Centre,
    Corner,
    Edge,
    SecondRing,
    BesideCentre,
    SameSquare,
    DestinationCount
};

constexpr auto destinations = [] {
    std::array<Destination, gateCount> table{};
    for (Gate gate = 0; gate < gateCount; ++gate) {
        const int row = std::min(rowOf(squareOf(gate)), 7 - rowOf(squareOf(gate)));
        const int column = std::min(columnOf(squareOf(gate)), 7 - columnOf(squareOf(gate)));
        if (isTerminus(gate))
            table[gate] = gate == arrivalGate ? Arrival : Centre;
        else if (std::min(row, column) == 0)
            table[gate] = row == column ? Corner : Edge;
        else
            table[gate] = row + column == 5 ? BesideCentre : SecondRing;
    }
    return table;
}();

/// Where each gate's square would lie if the board were turned to put the gate at the top.
constexpr auto driverSquares = [] {
    std::array<std::uint8_t, gateCount> table{};
    for (Gate gate = 0; gate < gateCount; ++gate) {
        Square square = squareOf(gate);
        for (Side side = sideOf(gate); side != topSide; side = turned(side, 1))
            square = squareAt(columnOf(square), 7 - rowOf(square));
        table[gate] = static_cast<std::uint8_t>(square);
    }
    return table;
}();

/// Looks one free square further: how many ways out of it end the line, and the longest run.
int prospectGrade(const Board &board, Square square)
{
    constexpr std::array<std::uint8_t, 8> runGrades{0, 1, 1, 2, 2, 2, 3, 3};
    int arrivals = 0;
    int centres = 0;
    int longest = 0;
    for (Side side = 0; side < sideCount; ++side) {
        const Gate next = gateBeyond(square, side);
        const Destination destination = destinations[board.endOf(next)];
        arrivals += destination == Arrival ? 1 : 0;
        centres += destination == Centre ? 1 : 0;
        longest = std::max(longest, board.lengthFrom(next));
    }
    return 1 + (std::min(arrivals, 3) * 3 + std::min(centres, 2)) * 4
           + runGrades[std::min(longest, 7)];
}

/// Who else waits at @p gate: nobody, or a short or long line of the same or another owner.
int companyGrade(const Board &board, Gate gate, Seat owner, int playerCount)
{
    constexpr std::array<std::uint8_t, 10> sizeGrades{0, 1, 1, 1, 2, 2, 2, 2, 2, 3};
    const Gate first = board.startOf(gate);
    const Seat other = ownerOf(stationAt(first), playerCount);
    const int size = sizeGrades[std::min(board.lengthFrom(first), 9)];
    if (other == nobody)
        return std::min(size, 1);
    return (other == owner ? 2 : 6) + size;
}

LineContext circumstancesOf(const Position &position, Seat turn, int tilesLaid)
{
    const Rules &rules = position.rules();
    LineContext result{position.playerCount(),
                       turn,
                       stageGrade(std::max(0, tileCount - tilesLaid)),
                       (rules.rotation ? maxHandSize : 0) + rules.handSize - 1,
                       {}};
    if (rules.rotation)
        return result;

    for (int design = 0; design < designCount; ++design) {
        for (Side side = 0; side < sideCount; ++side)
            result.odds[side][Tile(design).bend(side)] += position.unlaidTiles()[design];
    }
    // Grade 0 stands for rotation, 1 for none left, and the others for eighths, rounded up.
    const int unlaid = std::max(1, tileCount - position.tilesLaid());
    for (auto &bends : result.odds) {
        for (std::uint8_t &odds : bends)
            odds = static_cast<std::uint8_t>(
                std::min(oddsGrades - 1, 1 + (8 * odds + unlaid - 1) / unlaid));
    }
    return result;
}

} // namespace

LineContext LineContext::now(const Position &position)
{
    return circumstancesOf(position, position.turn(), position.tilesLaid());
}

LineContext LineContext::afterTurn(const Position &position)
{
    return circumstancesOf(position, position.nextTurn(), position.tilesLaid() + 1);
}

LineFeatures featuresOf(const Board &board, Station station, const LineContext &context)
{
    LineFeatures features;
    int group = 0;
    int offset = 0;
    const auto add = [&](int grade, int gradeCount) {
        assert(grade >= 0 && grade < gradeCount);
        features.active[group++] = static_cast<std::uint16_t>(offset + grade);
        offset += gradeCount;
    };

    const int players = context.playerCount;
    const Seat owner = ownerOf(station, players);
    const int wait = owner - context.turn + (owner < context.turn ? players : 0);
    const Gate head = board.endOf(departureOf(station));
    const Square square = squareOf(head);
    features.length = board.lengthFrom(departureOf(station));

    add(driverSquares[head], squareCount);
    add(lengthGrade(features.length), lengthGrades);
    add(context.stage, stageGrades);
    add((players - minPlayers) * maxPlayers + wait, (maxPlayers - 1) * maxPlayers);
    add(context.variant * 2 + (wait == 0 ? 1 : 0), variantCount * 2);
    for (int bend = 0; bend < sideCount; ++bend) {
        const Side side = turned(sideOf(head), bend);
        const Gate next = gateBeyond(square, side);
        const Gate last = board.endOf(next);
        const Destination destination = squareOf(last) == square ? SameSquare : destinations[last];
        add(destination * passageGrades + std::min(board.lengthFrom(next), passageGrades - 1),
            DestinationCount * passageGrades);
        add(isTerminus(last) ? 0 : prospectGrade(board, squareOf(last)), prospectGrades);
        add(context.odds[sideOf(head)][bend], oddsGrades);
        if (bend > 0)
            add(companyGrade(board, gateOf(square, side), owner, players), companyGrades);
    }
    assert(group == featureGroupCount && offset == featureCount);
    return features;
}

} // namespace metro
