#pragma once

#include "core/analysis/review.h"

namespace metro {

/// The range of stops that play about as accurately as a player, by stopNumber().
struct Yardstick {
    int lowest = 1;
    int highest = 1;
};

struct Accuracy {
    /// From 0 to 1: the mean over the choices, of which a best move counts 1 and a blunder near 0.
    double share = 0;
    int choices = 0;
    /// Set only after enough moves of a duel by the standard rules, since the stops were measured
    /// in such duels.
    std::optional<Yardstick> yardstick{};
};

/// Nothing if @p seat has had no choice to make.
std::optional<Accuracy> accuracyOf(const Review &review, Seat seat);
/// The same from the @p losses of a player's choices, with a yardstick if there are enough.
Accuracy accuracyOf(std::span<const Worth> losses);

} // namespace metro
