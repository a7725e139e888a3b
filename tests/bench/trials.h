#pragma once

#include "core/engine/match.h"

namespace metro {

/// Nothing is tuned on the deals of this seed.
inline constexpr std::uint64_t benchmarkSeed = 2026;

/// The share of @p games standard duels that @p player wins.
double winRate(const MoveChooser &player, const MoveChooser &rival, int games);
/// The gap in Elo that @p rate shows.
double eloGap(double rate);

/// Each stop against the one below, and each other level against the nearest stop.
void printLadder();
/// Stops 1, 4, 8 and 12 at a table of four and in the variants.
void printOrder();
/// Each stop's statistic beside that of a player without a style.
void printStyles();
/// How the weak stops lose their points, beside players who mix the best moves with random ones.
void printSlips();
/// How often five games find a simulated person a fair opponent.
void printPlacement();
/// A pair that plays as a team against a pair of the same stop who each play for themselves.
void printTeams();
/// How often the weaker of two stops ends ahead with the suggested head start.
void printHeadStarts();
/// How often each seat wins a short game between equal stops.
void printShortGames();
/// How often random play and stop 4 earn a medal in a daily deal.
void printMedals();

} // namespace metro
