#include "core/rules/level.h"

#include <algorithm>

namespace metro {

namespace {

constexpr auto levelKeys = std::to_array<std::string_view>(
    {"beginner", "casual", "skilled", "expert", "master", "stop1",  "stop2",
     "stop3",    "stop4",  "stop5",   "stop6",  "stop7",  "stop8",  "stop9",
     "stop10",   "stop11", "stop12",  "stop13", "stop14", "stop15", "stop16"});
static_assert(levelKeys.size() == classicLevels.size() + allStops.size());

} // namespace

std::string_view keyOf(Level level)
{
    return levelKeys[static_cast<int>(level)];
}

std::optional<Level> levelFromKey(std::string_view key)
{
    const auto index = std::ranges::find(levelKeys, key) - levelKeys.begin();
    return index < std::ssize(levelKeys) ? std::optional(static_cast<Level>(index)) : std::nullopt;
}

} // namespace metro
