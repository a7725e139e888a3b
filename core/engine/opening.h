#pragma once

#include "core/engine/appraisal.h"
#include "core/rules/game_state.h"

/// Boards that are already begun. They use whole numbers only, so they are the same on every
/// machine.
namespace metro {

/// Lays tiles in @p state until it has @p tiles, so that lines grow long and few of them end. It
/// keeps off the @p site wherever the rules allow.
std::vector<Move> beginBoard(GameState &state, int tiles, Random &random, SquareSet site = {});

/// What each team can expect to score in a short game that begins at @p position.
SeatWorths teamScoresAfterOpening(const Position &position);

/// The first moves of a short game, after which seat 0 is to move. Leaving head starts aside, the
/// engine gives every side a chance of winning within 5 points of its share.
std::vector<Move> fairOpening(Seating seating, const Rules &rules, const Deck &deck,
                              int threads = 1);

} // namespace metro
