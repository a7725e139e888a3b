#pragma once

#include "core/analysis/review.h"

namespace metro {

/// The stops that play about as accurately, by stopNumber().
struct Yardstick {
    int lowest = 1;
    int highest = 1;
};

struct Accuracy {
    /// From 0 to 1: the mean over the choices, of which a best move counts 1 and a blunder near 0.
    double share = 0;
    int choices = 0;
    /// Only for enough moves of a duel by the standard rules, since it was measured on those.
    std::optional<Yardstick> yardstick{};
};

/// Nothing if @p seat has had no choice to make.
std::optional<Accuracy> accuracyOf(const Review &review, Seat seat);
/// The same from the @p losses of a player's choices, with a yardstick if there are enough.
Accuracy accuracyOf(std::span<const Worth> losses);

} // namespace metro
