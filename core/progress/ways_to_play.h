#pragma once

#include "core/progress/game.h"
#include "core/progress/household.h"

/// How each kind of game is set up. Series::nextGame() does so for a series.
namespace metro {

/// On a random deal, unless there is a @p deck.
Game freeGame(const Setup &setup, const std::optional<Deck> &deck = {});
/// The deal of @p game once more, with everyone moved on by one seat. It is free.
Game returnMatch(const SavedGame &game);
/// Against the opponent who suits @p member, unless they have @p picked one.
Game ladderDuel(const Member &member, std::optional<Level> picked = {},
                bool opponentStarts = false);
Game dailyGame(const Member &member, QDate day);

/// What "Play again" deals after @p game. It needs nothing that a restart would lose.
Game gameAfter(const Game &game, const Household &household);

} // namespace metro
