#include "core/rules/level.h"

namespace metro {

std::string_view keyOf(Level level)
{
    constexpr std::array keys{"beginner", "casual", "skilled", "expert", "master"};
    return keys[static_cast<int>(level)];
}

std::optional<Level> levelFromKey(std::string_view key)
{
    for (const Level level : allLevels) {
        if (keyOf(level) == key)
            return level;
    }
    return std::nullopt;
}

} // namespace metro
