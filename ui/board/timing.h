#pragma once

#include "core/rules/route.h"

#include <algorithm>

/// When the parts of a move's animation happen, in milliseconds at normal speed. They are only
/// decoration: the game has moved on before the first of them starts.

namespace metro::timing {

inline constexpr int slide = 220;
inline constexpr int settle = 140;
/// Between one tile of an opening and the next.
inline constexpr int deal = 40;
inline constexpr int flight = 550;
inline constexpr int markerSlide = 600;
/// How long a train stands at its destination, showing the points.
inline constexpr int stand = 700;

constexpr int growth(int passages)
{
    return std::min(160 + 90 * passages, 700);
}

constexpr int ride(const Line &line)
{
    return std::min(350 + 150 * line.length, 3600);
}

/// From the move until the train of a line that it finishes sets off.
constexpr int departure(const LineChange &change)
{
    return slide + growth(change.after.length - change.before.length);
}

constexpr int arrival(const LineChange &change)
{
    return departure(change) + ride(change.after);
}

} // namespace metro::timing
