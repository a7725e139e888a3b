#pragma once

#include "core/analysis/fault.h"

/// What is worth telling of a review. A move is an index into its verdicts.
namespace metro {

/// A move across which a team's odds changed much.
struct TurningPoint {
    /// As it was for the mover.
    enum class Cause : std::uint8_t { Mistake, GoodTile, PoorTile };

    int move = 0;
    Cause cause = Cause::Mistake;
};

/// What the @p move did to the odds of @p team.
double oddsChangeAt(const Review &review, int move, Team team);

/// Up to three of the biggest swings for @p team, in the order of play.
std::vector<TurningPoint> turningPointsOf(const Review &review, Team team);

/// The biggest of those that settled whether @p team won, if any did.
std::optional<TurningPoint> decisivePointOf(const Review &review, Team team);

/// The three moves that cost @p seat most, of those whose fault a player of that strength can see.
/// The costliest comes first.
std::vector<int> keyMistakesOf(const Review &review, Seat seat);

/// A best move of @p seat where the choice mattered, and which most players of that strength miss.
std::optional<int> fineMoveOf(const Review &review, Seat seat);

} // namespace metro
