#include "core/model/game_list_model.h"
#include "core/model/session.h"
#include "core/progress/career.h"
#include "core/progress/free_game.h"
#include "core/storage/record_format.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What becomes of a game, with no window in front of it.
class GameDocumentTest : public QObject
{
    Q_OBJECT

    struct Table {
        explicit Table(const QTemporaryDir &home)
            : document(model, home.path())
        {
        }

        void playOn() { model.play(model.view(model.position().turn()).legalMoves().back()); }
        void finish()
        {
            while (!model.position().isOver())
                playOn();
        }
        std::vector<RecordedGame> record() const { return document.record().games(unexpected); }
        std::vector<ListedGame> list() const
        {
            return listGames(document.record(), document.autosave().folder(), unexpected);
        }

        GameModel model;
        GameDocument document;
    };

    static void unexpected(const QString &report) { QFAIL(qUtf8Printable(report)); }
    static QString saveOf(const SavedGame &game, const QTemporaryDir &home, const char *name)
    {
        return put(home.filePath(QString::fromLatin1(name)), SaveFormat::serialise(game));
    }

private slots:
    void everyGameIsListedOnceWithTheUnfinishedFirst()
    {
        const QTemporaryDir home;
        put(home.filePath(u"record.json"_s), contentsOf(sourcePath("tests/saves/record-v1.json")));
        put(home.filePath(u"autosave/replaced/0f.metro"_s),
            contentsOf(sourcePath("tests/saves/autosave-v1.metro")));
        Table table(home);
        const SavedGame left = randomGame(against(Level::Casual), 1, 5);
        table.document.start(left);
        table.document.replace(Snapshot::ofFile(saveOf(randomGame(people(2), 1, 9), home, "seen")));
        for (int seed = 0; seed < 21; ++seed) {
            table.document.start(randomGame(people(2), seed, 50));
            table.finish();
        }

        GameListModel games(table.document);
        const QAbstractItemModelTester tester(&games);
        QTRY_COMPARE(games.rowCount(), 24);
        QCOMPARE(games.movesAt(0), left);
        QCOMPARE(games.index(1).data().toString(), u"Zoë, Player 2 and Bram");
        QVERIFY(games.isOnTable(2) && games.gameAt(2).isOnRecord);
        QVERIFY(games.movesAt(22).value().deck == shuffledDeck(0));
        QCOMPARE(games.movesAt(23), std::nullopt);
        VERIFY_CONTAINS(games.index(23).data(Qt::AccessibleTextRole).toString(), u"Zoë: 97")
        games.setPerson(u"Zoë"_s);
        QCOMPARE(games.rowCount(), 2);
        games.erase(1);
        games.erase(0);
        QCOMPARE(table.list().size(), 22U);
    }

    void aSecondEndingIsKeptButDoesNotCount()
    {
        const QTemporaryDir home;
        Table table(home);
        table.document.start(randomGame(people(2), 1, 50));
        table.finish();
        const RecordedGame first = table.record().at(0);
        table.model.goTo(10);
        table.finish();
        const SavedGame second = table.model.saved();
        table.document.start(randomGame(people(2), 2, 0));
        QVERIFY(table.record() == std::vector{first});
        QCOMPARE(table.list().size(), 2U);
        QCOMPARE(table.list()[0].kept->snapshot.game, second);
    }

    void aGameIsKeptWhereItIsIfItCannotBeMoved()
    {
        const QTemporaryDir home;
        for (const QString &folder : {u"autosave/kept"_s, u"autosave/replaced"_s})
            put(home.filePath(folder), "a file in the way");
        Table table(home);
        const SavedGame game = randomGame(people(2), 1, 5);
        table.document.start(game);
        table.document.start(randomGame(people(2), 2, 0));
        QCOMPARE(table.list().at(0).kept->snapshot.game, game);
    }

    void aResumedGameKeepsItsOldFileUntilTheNewOneIsSafe()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir home;
        Table table(home);
        table.document.start(randomGame(people(2), 1, 5));
        table.document.start(randomGame(people(2), 2, 0));
        const KeptGame kept = *table.list().at(0).kept;
        {
            const FailingCall failing(FailingCall::Sync);
            table.document.recover(kept);
            QVERIFY(table.document.secure());
            table.playOn();
            QVERIFY(!table.document.secure() && QFile::exists(kept.path));
        }
        QVERIFY(table.document.secure() && !QFile::exists(kept.path));
        QCOMPARE(table.list().size(), 1U);
    }

    void unsavedWorkComesFirst()
    {
        const QTemporaryDir home;
        const QString worked = saveOf(randomGame(people(2), 1, 5), home, "worked.metro");
        const QString seen = saveOf(randomGame(people(2), 2, 5), home, "seen.metro");
        SavedGame unsaved;
        {
            Table one(home);
            one.document.replace(Snapshot::ofFile(worked));
            one.playOn();
            unsaved = one.model.saved();
            for (const QString &path : {worked, seen})
                Table(home).document.replace(Snapshot::ofFile(path));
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
            const QTemporaryDir home;
            SavedGame mine;
            {
                Table table(home);
                table.document.replace(
                    Snapshot::ofFile(saveOf(randomGame(people(2), 1, 5), home, "a.metro")));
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
            QCOMPARE(table.model.saved(), hasUnsavedMove ? mine : theirs);
            QCOMPARE(table.list().at(0).kept->snapshot.game, mine);
            QCOMPARE(Snapshot::ofFile(path).game, theirs);
        }
    }

    void twoGamesThatEndWhileTheRecordIsLockedBothCount()
    {
        const QTemporaryDir home;
        Table one(home);
        Table other(home);
        {
            Stored holder(home.filePath(u"record/order.json"_s), recordFormat::counter());
            holder.lock();
            for (Table *table : {&one, &other}) {
                table->document.start(randomGame(people(2), 1, 50));
                table->finish();
                VERIFY_CONTAINS(table->document.recordTrouble(), u"Another window")
            }
            other.document.start(randomGame(people(2), 1, 0));
        }
        QTRY_COMPARE(one.record().size(), 2U);
        QCOMPARE(one.document.recordTrouble() + other.document.recordTrouble(), QString());
        QCOMPARE(one.list().size(), 2U);
    }

    void anEndingThatTheRecordMissedCountsAtTheNextStart()
    {
        const QTemporaryDir home;
        const QString obstacle = put(home.filePath(u"record"_s), "a file in the way");
        {
            Table table(home);
            table.document.start(randomGame(people(2), 1, 50));
            table.finish();
        }
        QVERIFY(QFile::remove(obstacle));
        Table table(home);
        QVERIFY(table.document.resume());
        QCOMPARE(table.record().size(), 1U);
    }

    void oneThatWasPutAsideMeanwhileCountsWithTheNextGame()
    {
        const QTemporaryDir home;
        const QString obstacle = put(home.filePath(u"record"_s), "a file in the way");
        {
            Table table(home);
            table.document.start(randomGame(people(2), 1, 50));
            table.finish();
            table.document.start(randomGame(people(2), 2, 59));
        }
        QVERIFY(QFile::remove(obstacle));
        Preferences preferences(home.filePath(u"settings.ini"_s));
        Session session(preferences, home.path());
        QVERIFY(session.document().resume());
        session.model().play(session.model().view(1).legalMoves().front());
        QTRY_COMPARE(session.record().games(unexpected).size(), 2U);
        // Windows cannot remove a file while this reads it, so the wait looks only at names.
        QTRY_VERIFY(QDir(home.filePath(u"autosave/kept"_s)).entryList({u"*.metro"_s}).isEmpty());
        QCOMPARE(Autosave::games(home.filePath(u"autosave"_s), unexpected).size(), 1U);
    }

    void aGameWhoseSeatsChangedDoesNotCount_data()
    {
        QTest::addColumn<Players>("meanwhile");
        const Player anna = against(Level::Master).players[0];
        const Player master{{}, Level::Master};
        QTest::newRow("a stand-in") << Players{{anna.name, Level::Master}, master};
        QTest::newRow("a look at its tile") << Players{anna, {}};
        QTest::newRow("a weaker rival") << Players{anna, {{}, Level::Beginner}};
    }
    void aGameWhoseSeatsChangedDoesNotCount()
    {
        QFETCH(const Players, meanwhile);
        const QTemporaryDir home;
        Table table(home);
        table.document.start(randomGame(against(Level::Master), 1, 50));
        table.model.setPlayers({{u"Anne"_s, {}}, {u"Bob"_s, Level::Master}});
        QVERIFY(!table.model.saved().seatsChanged);
        table.model.setPlayers(meanwhile);
        table.model.setPlayers(against(Level::Master).players);
        QVERIFY(SaveFormat::parse(SaveFormat::serialise(table.model.saved())).seatsChanged);
        QCOMPARE(table.model.saved().beforeHelp.value().tilesLeft, 10);
        table.finish();
        QVERIFY(table.record().at(0).seatsChanged);
        QCOMPARE(careersOf(table.list()).at(0).games, 0);
    }

    void aFileFromBeforeAHintDoesNotWipeItOut()
    {
        const QTemporaryDir home;
        Table table(home);
        const QString path = home.filePath(u"before.metro"_s);
        table.document.start(randomGame(people(2), 1, 9));
        table.playOn();
        table.document.saveAs(path);
        table.model.markAssisted(1);
        table.document.replace(Snapshot::ofFile(path));
        QCOMPARE(table.model.saved().assisted, SeatSet(0b10));

        table.playOn();
        table.document.start(randomGame(people(2), 2, 9));
        QVERIFY(table.model.saved().assisted.empty());
        table.document.replace(Snapshot::ofFile(path));
        QCOMPARE(table.model.saved().assisted, SeatSet(0b10));
    }

    void aKeptCopyFromBeforeAHintDoesNotWipeItOut()
    {
        const QTemporaryDir home;
        Table table(home);
        const QString path = saveOf(randomGame(people(2), 1, 9), home, "game.metro");
        table.document.replace(Snapshot::ofFile(path));
        table.playOn();
        const int moves = table.model.cursor();
        table.document.replace(Snapshot::ofFile(path));
        table.model.markAssisted(1);
        table.document.recover(table.document.autosave().otherCopies(table.model.saved()).at(0));
        QCOMPARE(table.model.cursor(), moves);
        QCOMPARE(table.model.saved().assisted, SeatSet(0b10));
    }

    void namesakesStayApartAndHelpIsPersonal()
    {
        const QTemporaryDir home;
        Table table(home);
        const Player anna{u"Anna"_s, {}};
        table.document.start(randomGame({{anna, anna, {u"Bo"_s, {}}, {u"Cy"_s, {}}}, {}}, 1, 49));
        table.model.markAssisted(3);
        table.playOn();
        table.model.goTo(table.model.cursor() - 1);
        table.finish();
        const SavedGame first = table.model.saved();
        QCOMPARE(SaveFormat::parse(SaveFormat::serialise(first)), first);
        QCOMPARE(first.assisted, SeatSet(0b1010));

        table.document.start(FreeGame::returnMatch(first)->nextGame());
        table.model.markAssisted(0);
        table.finish();
        QStringList careers;
        for (const Career &career : careersOf(table.list()))
            careers << u"%1 %2 %3"_s.arg(career.name).arg(career.games).arg(career.assistedGames);
        QCOMPARE(careers.join(u", "), u"Anna 2 0, Anna 2 2, Bo 2 0, Cy 2 1");
    }
};
METRO_SUITE(GameDocumentTest)

} // namespace metro::test

#include "game_document_test.moc"
