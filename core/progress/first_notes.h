#pragma once

#include "core/rules/position.h"

#include <array>
#include <optional>
#include <set>
#include <string_view>

namespace metro {

/// What a first game tells somebody who has read nothing, in the order in which it comes up.
enum class FirstNote : std::uint8_t { OwnLines, LongLines, Centre, Ending };
inline constexpr std::array allFirstNotes{FirstNote::OwnLines, FirstNote::LongLines,
                                          FirstNote::Centre, FirstNote::Ending};

/// The word used in the library.
std::string_view keyOf(FirstNote note);

/// The first note that is not @p known, and matters now to the player to move.
std::optional<FirstNote> noteFor(const Position &position, const std::set<FirstNote> &known);

} // namespace metro
