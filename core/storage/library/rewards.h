#pragma once

#include "core/progress/game.h"
#include "core/progress/household.h"
#include "core/storage/library/database.h"

/// What people have earned: ratings, stars, medals and solved puzzles. Whatever changes something
/// must run inside Database::write(), and does nothing for a person who is not there.
namespace metro::library {

std::optional<Game::Reward> findReward(Database &db, const QString &game);
/// A game's first reward stands.
void storeReward(Database &db, const QString &game, const Game::Reward &reward);
/// Works out the rating and the stars from the person's duels, in their order. Nothing else moves
/// either of them.
void rateAgain(Database &db, const QString &person);
/// What the person's duels would make of this @p reward, if it came next.
Game::Reward previewOf(Database &db, Game::Reward reward);
/// The rating after each duel that counted.
std::vector<int> ratingsOverTime(Database &db, const QString &person);

/// Takes in a stored @p game of a daily deal.
void noteAttempt(Database &db, const Game &game);
/// An attempt that is there stands, but for the ending that @p attempt may add to it.
void storeAttempt(Database &db, const QString &person, QDate day, const Attempt &attempt);
/// Goals that are there stand. It also awards the medals that were waiting for them.
void storeGoals(Database &db, QDate day, const MedalGoals &goals);

/// A better result stands. A puzzle whose hints were taken can only be solved with hints.
void notePuzzle(Database &db, const QString &person, const QString &puzzle, Solved solved);
/// Keeps the better of this result and the one that is there.
void storePuzzle(Database &db, const QString &person, const QString &puzzle, Solved solved);

/// The best stars stay.
void storeJobStars(Database &db, const QString &person, const QString &job, int stars);
void storeExercise(Database &db, const QString &person, const QString &exercise);
/// It takes the place of the person's earlier one.
void storeBookmark(Database &db, const QString &person, const Bookmark &bookmark);
void storeFirstNote(Database &db, const QString &person, FirstNote note);

/// Fills in the ratings, achievements and goals of @p household.
void readRewards(Database &db, Household &household);

} // namespace metro::library
