#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace metro {

/// The strengths a computer seat can have. Named here because saves store them.
enum class Level : std::uint8_t { Beginner, Casual, Skilled, Expert, Master };
inline constexpr std::array allLevels{Level::Beginner, Level::Casual, Level::Skilled, Level::Expert,
                                      Level::Master};

/// The word used in saves and on the command line.
std::string_view keyOf(Level level);
std::optional<Level> levelFromKey(std::string_view key);

} // namespace metro
