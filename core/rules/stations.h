#pragma once

#include "core/rules/grid.h"

#include <initializer_list>

namespace metro {

/// 1 to 32, anticlockwise from the top right, as printed on the board.
using Station = int;
using StationSet = IndexSet;
inline constexpr int stationCount = 32;
inline constexpr Station noStation = 0;
inline constexpr StationSet allStations{0x1'ffff'fffe};

/// A place at the table, from 0, in playing order.
using Seat = int;
using SeatSet = IndexSet;
inline constexpr Seat nobody = -1;
inline constexpr int minPlayers = 2;
inline constexpr int maxPlayers = 6;

namespace detail {

inline constexpr auto departures = [] {
    std::array<std::uint8_t, stationCount + 1> gates{};
    for (int i = 0; i < boardSize; ++i) {
        gates[1 + i] = static_cast<std::uint8_t>(gateOf(squareAt(0, 7 - i), topSide));
        gates[9 + i] = static_cast<std::uint8_t>(gateOf(squareAt(i, 0), leftSide));
        gates[17 + i] = static_cast<std::uint8_t>(gateOf(squareAt(7, i), bottomSide));
        gates[25 + i] = static_cast<std::uint8_t>(gateOf(squareAt(7 - i, 7), rightSide));
    }
    return gates;
}();

inline constexpr auto stationsByGate = [] {
    std::array<std::uint8_t, gateCount> stations{};
    for (const Station station : allStations)
        stations[departures[station]] = static_cast<std::uint8_t>(station);
    return stations;
}();

constexpr StationSet card(std::initializer_list<Station> stations)
{
    StationSet set;
    for (const Station station : stations)
        set.insert(station);
    return set;
}

inline constexpr std::array<std::array<StationSet, maxPlayers>, maxPlayers - minPlayers + 1> cards{{
    {card({1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31}),
     card({2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32})},
    {card({1, 4, 6, 11, 15, 20, 23, 25, 28, 31}), card({2, 7, 9, 12, 14, 19, 22, 27, 29, 32}),
     card({3, 5, 8, 10, 13, 18, 21, 24, 26, 30})},
    {card({4, 7, 11, 16, 20, 23, 27, 32}), card({3, 8, 12, 15, 19, 24, 28, 31}),
     card({1, 6, 10, 13, 18, 21, 25, 30}), card({2, 5, 9, 14, 17, 22, 26, 29})},
    {card({1, 5, 10, 14, 22, 28}), card({6, 12, 18, 23, 27, 32}), card({3, 7, 15, 19, 25, 29}),
     card({2, 9, 13, 21, 26, 30}), card({4, 8, 11, 20, 24, 31})},
    {card({1, 5, 10, 19, 27}), card({2, 11, 18, 25, 29}), card({4, 8, 14, 21, 26}),
     card({6, 15, 20, 24, 31}), card({3, 9, 13, 23, 30}), card({7, 12, 22, 28, 32})},
}};

inline constexpr auto owners = [] {
    std::array<std::array<Seat, stationCount + 1>, cards.size()> table{};
    for (std::size_t row = 0; row < cards.size(); ++row) {
        table[row].fill(nobody);
        for (Seat seat = 0; seat < static_cast<int>(row) + minPlayers; ++seat) {
            for (const Station station : cards[row][seat])
                table[row][station] = seat;
        }
    }
    return table;
}();

} // namespace detail

constexpr Gate departureOf(Station station)
{
    return detail::departures[station];
}

/// The station whose trains depart through @p gate, or noStation.
constexpr Station stationAt(Gate gate)
{
    return detail::stationsByGate[gate];
}

/// The stations that @p seat owns.
constexpr StationSet stationsOf(Seat seat, int playerCount)
{
    return detail::cards[playerCount - minPlayers][seat];
}

/// Gives nobody for noStation, and for 16 and 17 with three, five or six players.
constexpr Seat ownerOf(Station station, int playerCount)
{
    return detail::owners[playerCount - minPlayers][station];
}

} // namespace metro
