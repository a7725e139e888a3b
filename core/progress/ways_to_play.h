#pragma once

#include "core/engine/parallel.h"
#include "core/progress/game.h"
#include "core/progress/household.h"

/// How each kind of game is set up. Series::nextGame() does so for a series.
namespace metro {

/// On a random deal, unless there is a @p deck. A short game gets its opening.
Game freeGame(const Setup &setup, const std::optional<Deck> &deck = {});
/// The deal of @p game once more, with everyone moved on by one seat. It is free.
Game returnMatch(const SavedGame &game);
/// Against the opponent who suits @p member, unless they have @p picked one.
Game ladderDuel(const Member &member, std::optional<Level> picked = {},
                bool opponentStarts = false);
Game dailyGame(const Member &member, QDate day);
/// The job of @p start from its beginning, for this @p crew.
Game jobGame(const SavedGame &start, const Players &crew);
/// A job of this @p kind on the fresh board with this @p number. Its stars take a second or two.
SavedGame freshJob(JobGoal::Kind kind, std::uint64_t number, const Effort &effort = {});

/// What "Play again" deals after @p game. It needs nothing that a restart would lose.
Game gameAfter(const Game &game, const Household &household);

} // namespace metro
