#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace metro {

/// The strengths a computer seat can have. Named here because saves store them. Their order says
/// nothing across the two groups: compare strengths with eloOf().
enum class Level : std::uint8_t {
    Beginner,
    Casual,
    Skilled,
    Expert,
    Master,
    Stop1,
    Stop2,
    Stop3,
    Stop4,
    Stop5,
    Stop6,
    Stop7,
    Stop8,
    Stop9,
    Stop10,
    Stop11,
    Stop12,
    Stop13,
    Stop14,
    Stop15,
    Stop16,
};

/// The five levels of release 1.0.0.
inline constexpr std::array classicLevels{Level::Beginner, Level::Casual, Level::Skilled,
                                          Level::Expert, Level::Master};

/// From 1 for the weakest stop, and 0 for a level that is no stop.
constexpr int stopNumber(Level level)
{
    return level > Level::Master ? static_cast<int>(level) - static_cast<int>(Level::Master) : 0;
}

inline constexpr int stopCount = stopNumber(Level::Stop16);

/// @p number is from 1 to stopCount.
constexpr Level stopAt(int number)
{
    return static_cast<Level>(static_cast<int>(Level::Master) + number);
}

/// Weakest first.
inline constexpr auto allStops = [] {
    std::array<Level, stopCount> stops{};
    for (int number = 1; number <= stopCount; ++number)
        stops[number - 1] = stopAt(number);
    return stops;
}();

/// The word used in saves and on the command line.
std::string_view keyOf(Level level);
std::optional<Level> levelFromKey(std::string_view key);

} // namespace metro
