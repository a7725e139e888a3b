#pragma once

#include "core/progress/household.h"
#include "core/progress/series.h"
#include "core/storage/library/library_file.h"

#include <QTemporaryDir>

namespace metro::test {

/// A library with no window and no thread. It opens at its first use.
class TestLibrary
{
public:
    /// In that @p folder of @p home, or else of a new folder. A TestWindow has it in "data" too.
    explicit TestLibrary(const QString &home = {}, const char *folder = "data");

    const QString &home() const { return m_home; }
    QString path(const char *name) const { return m_home + u'/' + QString::fromUtf8(name); }
    LibraryFile &file() { return m_file; }

    void write(const LibraryFile::Work &change);
    template <typename Query>
    auto read(const Query &query)
    {
        decltype(query(std::declval<Database &>())) result;
        m_file.use([&](Database &db) { result = query(db); });
        return result;
    }

    Person add(const QString &name);
    /// Settles and keeps @p game. Returns it as the library then has it.
    Game keep(Game game);
    Game game(const QString &id);
    /// The oldest first.
    std::vector<Game> games();
    Household household();
    Member member(const QString &id);
    QStringList names();
    /// Everything that has been reported since the last call.
    QString notices();

private:
    QTemporaryDir m_scratch;
    QString m_home;
    LibraryFile m_file;
};

/// A ladder duel of random moves against stop 3.
Game duelOf(const Person &person, std::uint64_t seed, int tiles = tileCount);
/// A free game of random moves.
Game gameOf(const std::vector<Person> &people, std::uint64_t seed, int tiles = tileCount);
/// @p game with legal moves from its cursor on, until so many tiles are laid. Another @p seed takes
/// another way.
Game playedOn(Game game, int tiles = tileCount, std::uint64_t seed = 1);
/// A finished duel that @p person has won by a wide margin.
Game wonDuelOf(const Person &person, std::uint64_t deal);

/// Copies a folder of tests/saves, so that the frozen sample stays as it is.
void copyFolder(const QString &from, const QString &to);

} // namespace metro::test
