#pragma once

#include "core/engine/style.h"
#include "core/rules/random.h"

namespace metro {

inline constexpr int fullCare = 1000;

/// The move of a player who looks no further than this turn, and who like a person overlooks and
/// misjudges. With @p care from 1 to fullCare it notices that many thousandths of the quiet
/// placements, but at least 200, and more of those where a long line waits. It never heeds the
/// score.
Move firstSightMove(const SeatView &view, int care, const Taste &taste, Random &random);

} // namespace metro
