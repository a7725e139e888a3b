#pragma once

#include "core/rules/index_set.h"

#include <array>

namespace metro {

inline constexpr int boardSize = 8;
inline constexpr int squareCount = boardSize * boardSize;

/// 0 to 63, row by row from the top left.
using Square = int;
using SquareSet = IndexSet;

constexpr Square squareAt(int row, int column)
{
    return row * boardSize + column;
}
constexpr int rowOf(Square square)
{
    return square >> 3;
}
constexpr int columnOf(Square square)
{
    return square & 7;
}
constexpr bool isOnBoard(int row, int column)
{
    return row >= 0 && row < boardSize && column >= 0 && column < boardSize;
}

inline constexpr SquareSet centralSquares{0x0000'0018'1800'0000};
inline constexpr SquareSet besideCentre{0x0000'1824'2418'0000};
inline constexpr SquareSet outerRing{0xff81'8181'8181'81ff};

/// Sides count clockwise, so adding to one turns it.
using Side = int;
inline constexpr Side topSide = 0;
inline constexpr Side rightSide = 1;
inline constexpr Side bottomSide = 2;
inline constexpr Side leftSide = 3;
inline constexpr int sideCount = 4;

constexpr Side turned(Side side, int quarterTurns)
{
    return (side + quarterTurns) & 3;
}
constexpr Side opposite(Side side)
{
    return turned(side, 2);
}

/// The port at which a train enters a square by one of its sides.
using Gate = int;
inline constexpr int gateCount = squareCount * sideCount;

constexpr Gate gateOf(Square square, Side side)
{
    return square * sideCount + side;
}
constexpr Square squareOf(Gate gate)
{
    return gate >> 2;
}
constexpr Side sideOf(Gate gate)
{
    return gate & 3;
}

/// Stands for every station's arrival. It lies inside the central station, where no track leads,
/// so that a gate always fits in a byte.
inline constexpr Gate arrivalGate = gateOf(squareAt(3, 3), rightSide);

/// Whether a train stops at @p gate: at an arrival or at the central station.
constexpr bool isTerminus(Gate gate)
{
    return centralSquares.contains(squareOf(gate));
}

namespace detail {
inline constexpr auto gatesBeyond = [] {
    constexpr std::array rowSteps{-1, 0, 1, 0};
    constexpr std::array columnSteps{0, 1, 0, -1};
    std::array<std::uint8_t, gateCount> gates{};
    for (Gate gate = 0; gate < gateCount; ++gate) {
        const int row = rowOf(squareOf(gate)) + rowSteps[sideOf(gate)];
        const int column = columnOf(squareOf(gate)) + columnSteps[sideOf(gate)];
        gates[gate] = static_cast<std::uint8_t>(
            isOnBoard(row, column) ? gateOf(squareAt(row, column), opposite(sideOf(gate)))
                                   : arrivalGate);
    }
    return gates;
}();
} // namespace detail

/// The gate that a train comes to when it leaves @p square by @p side.
constexpr Gate gateBeyond(Square square, Side side)
{
    return detail::gatesBeyond[gateOf(square, side)];
}

} // namespace metro
