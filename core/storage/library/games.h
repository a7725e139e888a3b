#pragma once

#include "core/progress/game.h"
#include "core/storage/library/database.h"

/// The library's games. Whatever changes something must run inside Database::write().
namespace metro::library {

std::optional<Game> findGame(Database &db, const QString &id);

/// Leaves out a game that is not there or is faulty.
std::vector<Game> gamesWithIds(Database &db, const QStringList &ids);

/// Of everybody's games, the oldest first.
QStringList gameIds(Database &db);
/// At most @p count games, from the latest back. Jobs are left out.
std::vector<Game> latestGames(Database &db, int count, const QString &person = {});

/// What storeGame() needs to know apart from the game.
struct Keeping {
    /// The moves that the caller last saw in the library, and has taken back or gone on from.
    std::optional<std::vector<Move>> replacedMoves{};
    /// Its place in the order of games, unless it is the latest.
    std::optional<qint64> place{};
};

/// Adds @p game, which must be settled, or brings the stored game up to it. A stored game that is
/// ahead stays so. If the two have parted, @p game is stored as a free copy. Returns the id that
/// now holds its moves, or nothing if all its people have been erased.
///
/// Ratings and series do not follow, so that adding thousands of games can do that once.
QString storeGame(Database &db, const Game &game, const Keeping &keeping = {});
/// Stores @p game together with all that follows from it.
QString keepGame(Database &db, const Game &game, const Keeping &keeping = {});

/// The id of the free copy that @p game becomes where it has parted from @p other. It stays the
/// same while that copy is played on.
QString idOfCopy(const SavedGame &game, const SavedGame &other);

/// A finished game of a series takes the whole series with it.
void deleteGame(Database &db, const QString &id);

/// Marks the game for the next start to go on with.
void putOnTable(Database &db, const QString &id);
/// Also forgets a game that was only looked at.
void takeOffTable(Database &db, const QString &id);
/// The games that windows have or had on their tables, from the latest back.
std::vector<Game> gamesOnTables(Database &db);

/// The id of each person's open ladder duel, by their own id.
QHash<QString, QString> openDuels(Database &db);
/// Whether @p person had the first move in their latest ladder duel.
bool beganLastDuel(Database &db, const QString &person);
std::optional<Game> latestJob(Database &db, const QString &person);
void makeFree(Database &db, const QString &id);

} // namespace metro::library
