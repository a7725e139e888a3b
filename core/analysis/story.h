#pragma once

#include "core/analysis/review.h"

namespace metro {

/// Review::chances with the flicker of single tiles evened out. The last entry stays as it is.
std::vector<Chances> smoothedChances(const Review &review);

struct TurningPoint {
    enum class Cause : std::uint8_t { Mistake, GoodTile, PoorTile };

    /// An index into the verdicts.
    int move = 0;
    Cause cause = Cause::Mistake;
    /// The chance of the mover's team.
    double from = 0;
    double to = 0;

    double size() const;
};

/// Up to three of the biggest swings, well apart and in the order of play.
std::vector<TurningPoint> turningPointsOf(const Review &review);

struct LastingLead {
    Team team = 0;
    int sinceMove = 0;
};

/// The team with the best chance at the end, and since when it has had that. Nothing for a tie.
std::optional<LastingLead> lastingLeadOf(const Review &review);

/// The move of @p seat that most deserves praise: a sound one where the alternatives were poor.
/// Nothing if the seat has not moved.
std::optional<int> finestMoveOf(const Review &review, Seat seat);

/// Up to eight costly moves of @p seat to try again, in the order of play. Few of them can be
/// solved by just drawing.
std::vector<int> movesToRetry(const Review &review, Seat seat);

} // namespace metro
