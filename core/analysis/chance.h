#pragma once

#include "core/engine/appraisal.h"

namespace metro {

/// By team, each from 0 to 1. They add up to 1: a shared win is split.
using Chances = std::array<double, maxPlayers>;

/// Each team's chance of winning if everybody plays well from here. Exact once the game is decided.
Chances chancesOf(const Position &position);

/// How far the game can still swing, in points: a lead of this size wins 73% of duels.
double swingOf(const Position &position);
/// The chances of @p teamCount teams whose expected final scores are @p scores.
Chances chancesOf(const SeatWorths &scores, int teamCount, double swing);

} // namespace metro
