#pragma once

#include "core/progress/game.h"
#include "core/progress/practice.h"
#include "core/storage/library/database.h"

/// The mistakes that people practise. Each belongs to whoever has its seat, and goes with its game.
/// Whatever changes something must run inside Database::write().
namespace metro::library {

/// Those of the latest finished games that nobody has searched for mistakes. Older ones are left
/// alone, or an import would keep the computer busy for hours.
QStringList unexaminedGames(Database &db);
/// Only the first search of a @p game counts. @p moves are indexes into its moves.
void storeMistakes(Database &db, const SavedGame &game, const std::vector<int> &moves);

Practice practiceOf(Database &db, const QString &person, QDate today);
/// Only the first try of a day counts.
void notePractice(Database &db, const Mistake &mistake, bool isSolved, QDate today);

/// Takes over those of @p source whose games are in @p db. The later practice stands.
void addMistakes(Database &db, Database &source);

} // namespace metro::library
