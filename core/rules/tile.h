#pragma once

#include "core/rules/grid.h"

#include <optional>
#include <string_view>

namespace metro {

inline constexpr int designCount = 24;
inline constexpr int tileCount = 60;

namespace detail {

/// Deal numbers and saves depend on these codes and on the copies below, so neither may change.
inline constexpr std::array<std::string_view, designCount> codes{
    "aacb", "cbaa", "acba", "baac", "aaaa", "cbcb", "bcbc", "cccc", "bbbb", "dacc", "cdac", "ccda",
    "accd", "dbba", "adbb", "badb", "bbad", "ddbc", "cddb", "bcdd", "dbcd", "adad", "dada", "dddd"};
inline constexpr std::array<std::uint8_t, designCount> copies{4, 4, 4, 4, 4, 3, 3, 2, 2, 2, 2, 2,
                                                              2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2};

using DesignTable = std::array<std::array<std::uint8_t, sideCount>, designCount>;

inline constexpr DesignTable bends = [] {
    constexpr std::array<std::uint8_t, 4> bendOfLetter{2, 1, 3, 0};
    DesignTable table{};
    for (int design = 0; design < designCount; ++design) {
        for (Side side = 0; side < sideCount; ++side)
            table[design][side] = bendOfLetter[codes[design][side] - 'a'];
    }
    return table;
}();

inline constexpr DesignTable rotations = [] {
    DesignTable table{};
    for (int design = 0; design < designCount; ++design) {
        for (int turns = 0; turns < sideCount; ++turns) {
            std::array<std::uint8_t, sideCount> wanted{};
            for (Side side = 0; side < sideCount; ++side)
                wanted[turned(side, turns)] = bends[design][side];
            while (bends[table[design][turns]] != wanted)
                ++table[design][turns];
        }
    }
    return table;
}();

} // namespace detail

/// One of the 24 designs. Turning a tile gives another of them.
class Tile
{
public:
    constexpr Tile() = default;
    constexpr explicit Tile(int design)
        : m_design(static_cast<std::uint8_t>(design))
    {
    }

    static constexpr std::optional<Tile> fromCode(std::string_view code)
    {
        for (int design = 0; design < designCount; ++design) {
            if (detail::codes[design] == code)
                return Tile(design);
        }
        return std::nullopt;
    }

    constexpr int design() const { return m_design; }
    constexpr std::string_view code() const { return detail::codes[m_design]; }

    /// Clockwise quarter turns from the side a train enters by to the side it leaves by.
    constexpr int bend(Side entry) const { return detail::bends[m_design][entry]; }
    constexpr Side exit(Side entry) const { return turned(entry, bend(entry)); }
    constexpr Tile rotated(int turns) const { return Tile(detail::rotations[m_design][turns]); }

    constexpr bool operator==(const Tile &) const = default;

private:
    std::uint8_t m_design = 0;
};

/// A number of copies for each design.
using TileCounts = std::array<std::uint8_t, designCount>;

constexpr int countOf(const TileCounts &tiles)
{
    int count = 0;
    for (const int copies : tiles)
        count += copies;
    return count;
}
inline constexpr TileCounts tilesInBox = detail::copies;

} // namespace metro
