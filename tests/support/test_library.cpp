#include "tests/support/test_library.h"

#include "core/engine/computer.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "tests/support/games.h"
#include "tests/support/system.h"

#include <QDirIterator>

namespace metro::test {

TestLibrary::TestLibrary(const QString &home, const char *folder)
    : m_home(home.isEmpty() ? m_scratch.path() : home)
    , m_file({path(folder), path("settings.ini")})
{
}

void TestLibrary::write(const LibraryFile::Work &change)
{
    m_file.use([&](Database &db) { db.write([&] { change(db); }); });
}

Person TestLibrary::add(const QString &name)
{
    Person person{newId(), name, portraitFor(name)};
    write([&](Database &db) { library::addPerson(db, person); });
    return person;
}

Game TestLibrary::keep(Game game)
{
    game.settle();
    QString id;
    write([&](Database &db) { id = library::keepGame(db, game); });
    return id.isEmpty() ? Game() : this->game(id);
}

Game TestLibrary::game(const QString &id)
{
    const std::optional<Game> found = read([&](Database &db) { return library::findGame(db, id); });
    require(found.has_value(), "find a game");
    return *found;
}

std::vector<Game> TestLibrary::games()
{
    return read([](Database &db) { return library::gamesWithIds(db, library::gameIds(db)); });
}

Household TestLibrary::household()
{
    return read(library::readHousehold);
}

Member TestLibrary::member(const QString &id)
{
    const Household all = household();
    require(all.find(id) != nullptr, "find a person");
    return *all.find(id);
}

QStringList TestLibrary::names()
{
    QStringList names;
    for (const Member &member : household().members)
        names << member.person.name;
    return names;
}

QString TestLibrary::notices()
{
    QStringList texts;
    for (const LibraryFile::Notice &notice : m_file.takeNotices())
        texts << notice();
    return texts.join(u'\n');
}

Game duelOf(const Person &person, std::uint64_t seed, int tiles)
{
    return {randomGame({{person.player(), {{}, Level::Stop3}}, {}}, seed, tiles),
            Origin::ladder(),
            {2027, 1, 2}};
}

Game gameOf(const std::vector<Person> &people, std::uint64_t seed, int tiles)
{
    Setup setup;
    for (const Person &person : people)
        setup.players.push_back(person.player());
    return {randomGame(setup, seed, tiles), {}, {2027, 1, 2}};
}

Game playedOn(Game game, int tiles, std::uint64_t seed)
{
    SavedGame &save = game.save;
    save.moves.resize(save.cursor);
    Random random(seed, 2);
    for (GameState state = save.stateAtCursor(); state.position().tilesLaid() < tiles;
         ++save.cursor) {
        save.moves.push_back(randomPlacement(state.moverView(), random));
        state.play(save.moves.back());
    }
    game.isOnlyLookedAt = false;
    return game;
}

Game wonDuelOf(const Person &person, std::uint64_t deal)
{
    Game game = duelOf(person, deal, 0);
    Random random(deal, 3);
    for (GameState state = game.save.initialState(); state.position().tilesLaid() < tileCount;
         ++game.save.cursor) {
        game.save.moves.push_back(state.position().turn() == 0
                                      ? chooseMove(state.moverView(), Level::Stop8, 1)
                                      : randomPlacement(state.moverView(), random));
        state.play(game.save.moves.back());
    }
    return game;
}

void copyFolder(const QString &from, const QString &to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        put(to + u'/' + QDir(from).relativeFilePath(path), contentsOf(path));
    }
}

} // namespace metro::test
