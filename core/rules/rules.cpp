#include "core/rules/rules.h"

namespace metro {

std::string_view keyOf(ShortLines reading)
{
    constexpr std::array keys{"lastResort", "drawnTile", "allowed"};
    return keys[static_cast<int>(reading)];
}

std::optional<ShortLines> shortLinesFromKey(std::string_view key)
{
    for (const ShortLines reading : allShortLines) {
        if (keyOf(reading) == key)
            return reading;
    }
    return std::nullopt;
}

} // namespace metro
