#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace metro {

/// The three readings of the rule against lines that cross a single tile.
enum class ShortLines : std::uint8_t { LastResort, DrawnTile, Allowed };
inline constexpr std::array allShortLines{ShortLines::LastResort, ShortLines::DrawnTile,
                                          ShortLines::Allowed};

/// The word used in saves and on the command line.
std::string_view keyOf(ShortLines reading);
std::optional<ShortLines> shortLinesFromKey(std::string_view key);

inline constexpr int maxHandSize = 3;

/// The variants, chosen when a game starts.
struct Rules {
    bool rotation = false;
    int handSize = 1;
    ShortLines shortLines = ShortLines::LastResort;

    constexpr int orientations() const { return rotation ? 4 : 1; }
    bool operator==(const Rules &) const = default;
};

} // namespace metro
