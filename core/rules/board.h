#pragma once

#include "core/rules/stations.h"
#include "core/rules/tile.h"

namespace metro {

enum class LineEnd : std::uint8_t { Open, AtStation, AtCentre };

struct Line {
    int length = 0;
    LineEnd end = LineEnd::Open;

    constexpr bool isFinished() const { return end != LineEnd::Open; }
    constexpr int points() const
    {
        return isFinished() ? length * (end == LineEnd::AtCentre ? 2 : 1) : 0;
    }
    bool operator==(const Line &) const = default;
};

/// The laid tiles and the track they form. It knows nothing of players.
///
/// Track is kept as stretches: unbroken runs from a first gate to a last one. Laying a tile joins
/// four pairs of stretches, so no line is ever retraced.
class Board
{
public:
    Board();

    /// Lays @p tile, already turned, on a free square. Returns the lines that this finishes.
    StationSet lay(Square square, Tile tile);

    SquareSet occupied() const { return m_occupied; }
    /// The free squares on the outer ring or beside a tile.
    SquareSet touching() const { return m_touching; }
    SquareSet freeSquares() const
    {
        return SquareSet(~std::uint64_t{0}) - centralSquares - m_occupied;
    }
    bool isFree(Square square) const { return freeSquares().contains(square); }
    /// Meaningful for occupied squares only.
    Tile tileAt(Square square) const { return m_tiles[square]; }

    Line line(Station station) const
    {
        const Gate first = departureOf(station);
        const Gate last = endOf(first);
        const LineEnd end = last == arrivalGate ? LineEnd::AtStation : LineEnd::AtCentre;
        return {lengthFrom(first), isTerminus(last) ? end : LineEnd::Open};
    }

    /// Where the stretch that begins at @p first ends: at a free square or a terminus.
    Gate endOf(Gate first) const { return m_end[first]; }
    int lengthFrom(Gate first) const { return m_length[first]; }
    /// The first gate of the stretch that ends at @p last, a gate of a free square.
    Gate startOf(Gate last) const { return m_start[last]; }
    /// The line that has come as far as @p gate of a free square, or noStation.
    Station lineWaitingAt(Gate gate) const { return stationAt(startOf(gate)); }

    bool operator==(const Board &) const = default;

private:
    SquareSet m_occupied;
    SquareSet m_touching = outerRing;
    std::array<Tile, squareCount> m_tiles{};
    std::array<std::uint8_t, gateCount> m_start{};
    std::array<std::uint8_t, gateCount> m_end{};
    std::array<std::uint8_t, gateCount> m_length{};
};

} // namespace metro
