#pragma once

#include "core/engine/line_network.h"

#include <algorithm>

namespace metro {

/// What a search makes as large as it can. An opponent plays to win, and the review counts points.
enum class Aim : std::uint8_t { Win, Lead };

/// How good it is to have @p lead with so many @p tilesLeft. For a win, a lead counts for less the
/// safer it is, but more is always better.
constexpr int valueOf(Aim aim, Worth lead, int tilesLeft)
{
    constexpr std::int64_t certainWin = 60'000;
    const int doubt = (5 + 2 * tilesLeft) * onePoint;
    return aim == Aim::Lead ? lead
                            : static_cast<int>(lead * certainWin / (std::max(lead, -lead) + doubt));
}

} // namespace metro
