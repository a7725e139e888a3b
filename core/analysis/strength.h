#pragma once

#include "core/rules/level.h"
#include "core/rules/position.h"

#include <span>

namespace metro {

/// How well somebody plays. The default stands for a stranger.
struct Strength {
    static Strength of(Level level);

    /// On the scale of eloOf().
    int elo = 900;
    /// The standard error of that figure.
    int doubt = 650;

    bool operator==(const Strength &) const = default;
};

/// By seat.
using Strengths = std::array<Strength, maxPlayers>;

/// How well a player has placed their tiles, at first sight. It uses nothing but the laid tiles.
struct Care {
    /// From 0 for always the best square to about 1 for any square.
    double waste = 0;
    int placements = 0;
};
Care careOf(Position start, std::span<const Move> moves, Seat seat);

/// Corrects what was @p known of each player by their @p moves, the more the less sure it was.
Strengths strengthsAfter(const Position &start, std::span<const Move> moves, Strengths known);

/// The stop whose strength is nearest to @p elo.
Level nearestStop(int elo);

} // namespace metro
