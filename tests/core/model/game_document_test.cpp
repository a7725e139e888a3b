#include "core/model/game_list_model.h"
#include "core/model/opened_file.h"
#include "core/model/session.h"
#include "core/progress/ways_to_play.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

#include "core/engine/computer.h"
#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What becomes of a game, with no window in front of it.
class GameDocumentTest : public QObject
{
    Q_OBJECT

    struct Table {
        explicit Table(const TestLibrary &home)
            : library({home.path("data")})
        {
            library.catchUp();
            session.computers().holdFor(library);
        }

        void open(const QString &path)
        {
            QVERIFY(session.play(OpenedFile::read(library, path).game));
        }
        void playOn() { model.play(model.view(model.position().turn()).legalMoves().back()); }

        void finish()
        {
            while (!model.position().isOver())
                playOn();
            catchUp();
        }

        /// The second time brings the answers to what the first has led to.
        void catchUp() { QVERIFY(library.catchUp() && library.catchUp()); }

        Library library;
        Preferences preferences{library};
        Session session{library, preferences};
        GameModel &model = session.model();
        GameDocument &document = session.document();
    };

    static QString saveOf(const SavedGame &game, const TestLibrary &home, const char *name)
    {
        return put(home.path(name), SaveFormat::serialise(game));
    }

private slots:
    void everyGameIsListedOnceWithTheOpenOnesFirst()
    {
        TestLibrary home;
        put(home.path("data/record.json"), contentsOf(sourcePath("tests/saves/record-v1.json")));
        Table table(home);
        const SavedGame left = randomGame(against(Level::Casual), 1, 5);
        table.document.start({left});
        table.open(saveOf(randomGame(people(2), 1, 9), home, "only looked at"));
        for (int seed = 0; seed < 21; ++seed) {
            table.document.start({randomGame(people(2), seed, 55)});
            table.finish();
        }

        GameListModel games(table.library, table.document, {}, Shelf::All);
        const QAbstractItemModelTester tester(&games);
        QTRY_VERIFY(games.rowCount() == 23 && games.gameAt(0) && games.gameAt(22));
        QCOMPARE(games.gameAt(0)->save, left);
        QVERIFY(games.isOnTable(1) && games.gameAt(21)->save.deck == shuffledDeck(0)
                && !games.gameAt(22)->hasMoves);
        VERIFY_CONTAINS(games.index(22).data(Qt::AccessibleTextRole).toString(), u"Zoë: 97")

        const GameListModel hers(table.library, table.document,
                                 home.household().members.at(0).person.id, Shelf::All);
        QTRY_COMPARE(hers.rowCount(), 1);
    }

    void aFreeGameTakesItsNewEnding()
    {
        TestLibrary home;
        Table table(home);
        table.document.start({randomGame(people(2), 1, 50)});
        table.finish();
        const Game first = home.games().at(0);
        table.model.goTo(10);
        table.catchUp();
        QVERIFY(home.games().at(0).results == first.results);
        table.finish();
        QCOMPARE(home.games().size(), 1U);
        QVERIFY(home.games()[0].results == resultsAt(table.model.position())
                && home.games()[0].results != first.results);
    }

    void unsavedWorkComesFirst()
    {
        const TestLibrary home;
        const QString worked = saveOf(randomGame(people(2), 1, 5), home, "worked.metro");
        const QString seen = saveOf(randomGame(people(2), 2, 5), home, "seen.metro");
        SavedGame unsaved;
        {
            Table one(home);
            one.open(worked);
            one.playOn();
            unsaved = one.model.saved();
            one.catchUp();
            Table(home).open(seen);
        }
        for (const QString &wanted : {QString(), worked, seen}) {
            Table table(home);
            QVERIFY(table.document.resume(wanted));
            QCOMPARE(table.model.saved() == unsaved, wanted != seen);
        }
    }

    void aSaveThatChangedBetweenRunsIsNoticedAndBothCanBeHad()
    {
        for (const bool hasUnsavedMove : {false, true}) {
            TestLibrary home;
            SavedGame mine;
            {
                Table table(home);
                table.open(saveOf(randomGame(people(2), 1, 5), home, "a.metro"));
                if (hasUnsavedMove)
                    table.playOn();
                mine = table.model.saved();
            }
            const SavedGame theirs = randomGame(people(3), 2, 5);
            const QString path = saveOf(theirs, home, "a.metro");

            Table table(home);
            const QSignalSpy reports(&table.document, &GameDocument::reported);
            QVERIFY(table.document.resume());
            VERIFY_CONTAINS(reports.value(0).value(0).toString(), u"“a.metro” has changed")
            QCOMPARE(table.model.saved(), mine);
            table.open(path);
            table.catchUp();
            QCOMPARE(table.model.saved(), theirs);
            QCOMPARE(home.games().at(0).save, mine);
        }
    }

    void aFileIsAheadOrBehindOrHasParted()
    {
        TestLibrary home;
        const Game known = home.keep(duelOf(home.add(u"Anna"_s), 1, 20));
        Table table(home);
        const auto open = [&](const Game &game) {
            return OpenedFile::read(table.library, saveOf(game.save, home, "a.metro"));
        };

        const Game further = playedOn(known, 30);
        const OpenedFile ahead = open(further);
        QVERIFY(ahead.relation == OpenedFile::Relation::UpToDate
                && ahead.game.origin == known.origin);
        QCOMPARE(ahead.game.save, further.save);

        Game earlier = known;
        earlier.save.moves.resize(earlier.save.cursor = 4);
        const OpenedFile behind = open(earlier);
        QVERIFY(behind.relation == OpenedFile::Relation::Behind && behind.cursor == 4);
        QCOMPARE(behind.game.save, known.save);

        const OpenedFile parted = open(playedOn(earlier, 30));
        QVERIFY(parted.relation == OpenedFile::Relation::Parted && parted.game.origin == Origin()
                && parted.game.save.id != known.save.id);

        for (const QString &id : {QString(), u"daily-2027-03-22"_s}) {
            earlier.save.id = id;
            QVERIFY(open(earlier).game.origin.kind == Origin::Kind::File
                    && open(earlier).game.save.id != open(earlier).game.save.id);
        }
    }

    void aBackupThatGoesFurtherReachesTheTable()
    {
        TestLibrary home;
        Table table(home);
        const Game game{randomGame(people(2), 1, 5)};
        table.document.start(game);
        table.catchUp();
        const Game further = home.keep(playedOn(game, 9));
        table.catchUp();
        QCOMPARE(table.model.saved(), further.save);
    }

    void aDuelWhoseSeatsChangedCountsOnlyAsALoss_data()
    {
        QTest::addColumn<std::optional<Level>>("annas");
        QTest::addColumn<std::optional<Level>>("others");
        QTest::newRow("a stand-in") << std::optional(Level::Master) << std::optional(Level::Stop3);
        QTest::newRow("a look at its tile") << std::optional<Level>() << std::optional<Level>();
        QTest::newRow("a weaker rival") << std::optional<Level>() << std::optional(Level::Beginner);
    }

    void aDuelWhoseSeatsChangedCountsOnlyAsALoss()
    {
        QFETCH(const std::optional<Level>, annas);
        QFETCH(const std::optional<Level>, others);
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        Game won = wonDuelOf(anna, 1);
        won.save.moves.resize(won.save.cursor -= 4);
        Table table(home);
        table.document.start(won);
        Players players = won.save.setup.players;
        players[1].name = u"Bob"_s;
        table.model.setPlayers(players);
        QCOMPARE(table.model.events(), Events());

        players[0].computer = annas;
        players[1].computer = others;
        table.model.setPlayers(players);
        table.model.setPlayers(won.save.setup.players);
        QVERIFY(SaveFormat::parse(SaveFormat::serialise(table.model.saved()))
                    .events.has(Event::ChangedSeat));
        table.finish();
        QVERIFY(home.games().at(0).results[0].won && !table.document.reward().value().step.counted);
        QCOMPARE(home.read([&](Database &db) { return library::careers(db).value(anna.id); }).games,
                 0);
    }

    void helpDoesNotRescueALostDuel()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        home.keep(wonDuelOf(anna, 1));
        const int before = home.member(anna.id).rating.elo;
        Game lost = wonDuelOf(anna, 2);
        std::swap(lost.save.setup.players[0], lost.save.setup.players[1]);
        lost.save.moves.resize(lost.save.cursor -= 8);
        Table table(home);
        table.document.start(lost);
        table.model.goTo(0);
        Random random(1);
        while (!table.model.isOver()) {
            const SeatView view = table.model.view(table.model.position().turn());
            table.model.play(table.model.isComputersTurn() ? randomPlacement(view, random)
                                                           : chooseMove(view, Level::Stop8, 1));
        }
        table.catchUp();
        QVERIFY(home.games().at(1).results[1].won);
        QVERIFY(home.member(anna.id).rating.elo < before - 50);
    }

    void aFileFromBeforeAHintDoesNotWipeItOut()
    {
        const TestLibrary home;
        Table table(home);
        const QString path = home.path("before.metro");
        table.document.start({randomGame(people(2), 1, 9)});
        table.document.saveAs(path);
        table.model.requestHelp(Event::Hint, SeatSet(0b10));
        table.document.start({randomGame(people(2), 2, 9)});
        QVERIFY(table.model.events().helped().empty());
        table.open(path);
        QCOMPARE(table.model.events().of(Event::Hint), SeatSet(0b10));
    }

    void namesakesStayApartAndHelpIsPersonal()
    {
        TestLibrary home;
        const std::vector people{home.add(u"Anna"_s), home.add(u"Anna"_s), home.add(u"Bo"_s),
                                 home.add(u"Cy"_s)};
        Table table(home);
        table.document.start(gameOf(people, 1, 49));
        table.model.requestHelp(Event::Hint, SeatSet(0b1000));
        table.playOn();
        table.model.goTo(table.model.cursor() - 1);
        table.finish();
        const SavedGame first = table.model.saved();
        QCOMPARE(SaveFormat::parse(SaveFormat::serialise(first)).events.helped(), SeatSet(0b1010));
        table.document.start(returnMatch(first));
        table.model.requestHelp(Event::Hint, SeatSet(0b1));
        table.finish();

        QStringList careers;
        for (const Person &person : people) {
            const Career career =
                home.read([&](Database &db) { return library::careers(db).value(person.id); });
            const auto helped = std::ranges::count_if(home.games(), [&](const Game &game) {
                const Players &players = game.save.setup.players;
                const auto seat = static_cast<Seat>(
                    std::ranges::find(players, person.id, &Player::person) - players.begin());
                return game.save.events.helped().contains(seat);
            });
            careers << u"%1 %2 %3"_s.arg(person.name).arg(career.games).arg(helped);
        }
        QCOMPARE(careers.join(u", "), u"Anna 2 0, Anna 2 2, Bo 2 0, Cy 2 1");
    }

    void twoWindowsKeepEachOthersRecentFiles()
    {
        const TestLibrary home;
        Table one(home);
        Table other(home);
        for (const auto &[table, path] :
             {std::pair(&one, u"/a"_s), {&other, u"/b"_s}, {&one, u"/c"_s}}) {
            table->preferences.addRecentFile(path);
            table->catchUp();
        }
        QCOMPARE(one.preferences.recentFiles(), QStringList({u"/c"_s, u"/b"_s, u"/a"_s}));
    }
};

METRO_SUITE(GameDocumentTest)

} // namespace metro::test

#include "game_document_test.moc"
