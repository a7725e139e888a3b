#include "core/rules/board.h"

#include <cassert>
#include <numeric>

namespace metro {

Board::Board()
{
    std::iota(m_start.begin(), m_start.end(), std::uint8_t{0});
    m_end = m_start;
}

StationSet Board::lay(Square square, Tile tile)
{
    assert(isFree(square));
    m_tiles[square] = tile;
    m_occupied.insert(square);

    std::uint64_t finished = 0;
    for (Side side = 0; side < sideCount; ++side) {
        const Gate next = gateBeyond(square, tile.exit(side));
        const std::uint8_t first = m_start[gateOf(square, side)];
        const std::uint8_t last = m_end[next];
        m_end[first] = last;
        m_start[last] = first;
        m_length[first] = static_cast<std::uint8_t>(m_length[first] + 1 + m_length[next]);
        m_touching.insert(squareOf(next));
        finished |= static_cast<std::uint64_t>(isTerminus(last)) << stationAt(first);
    }
    m_touching = m_touching - m_occupied - centralSquares;
    return StationSet(finished) & allStations;
}

} // namespace metro
