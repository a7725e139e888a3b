#include "core/progress/ways_to_play.h"
#include "core/storage/files.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/series.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class BackupTest : public QObject
{
    Q_OBJECT

    const QDate m_day{2027, 3, 22};
    TestLibrary m_house;
    Person m_anna;
    Person m_bo;
    Game m_open;
    QString m_backup;

    static QString backUp(TestLibrary &home, const char *name = "house.metrobackup")
    {
        home.file().use([&](Database &db) { Backup::write(db, home.path(name)); });
        return home.path(name);
    }

    static Restored restore(TestLibrary &home, const QString &path)
    {
        return home.read([&](Database &db) { return Backup::restore(db, path); });
    }

private slots:
    void initTestCase()
    {
        m_anna = m_house.add(u"Anna"_s);
        m_bo = m_house.add(u"Bo"_s);
        m_house.keep(wonDuelOf(m_anna, 1));
        m_house.keep(duelOf(m_anna, 2, 30).resigned());
        m_house.keep(playedOn(dailyGame(m_house.member(m_bo.id), m_day)));
        const Series series{newId(), gameOf({m_anna, m_bo}, 1, 0).save.setup, 70, 3};
        m_house.write([&](Database &db) {
            library::storeSeries(db, series);
            library::storeGoals(db, m_day, {-900, 800, 900});
            library::notePuzzle(db, m_bo.id, u"build-001"_s, Solved::WithHints);
            library::storeSetting(db, u"language"_s, u"nl"_s);
            library::editPerson(db, m_bo.id, [](Person &person) {
                person.viewer = {u"fr"_s, true, {{u"aid"_s, false}}};
            });
        });
        m_house.keep(playedOn(series.nextGame()));
        m_open = m_house.keep(duelOf(m_anna, 3, 20));
        m_backup = backUp(m_house);
    }

    void aNewHouseGetsEverythingOnce()
    {
        TestLibrary home;
        const Restored first = restore(home, m_backup);
        QCOMPARE(QList({first.people, first.games}), QList({2, 5}));
        const Restored again = restore(home, m_backup);
        QCOMPARE(QList({again.people, again.games}), QList({0, 0}));
        QVERIFY(home.household() == m_house.household());
        QVERIFY(home.games() == m_house.games());
        QVERIFY(home.read(library::latestOpenSeries) == m_house.read(library::latestOpenSeries));
    }

    void aGameThatCameInAFileFirstStillGetsItsReward()
    {
        for (const bool isOnlyLookedAt : {true, false}) {
            TestLibrary home;
            Game file{m_house.games().front().save, {Origin::Kind::File}};
            file.save.setup.players[0].person.clear();
            file.isOnlyLookedAt = isOnlyLookedAt;
            home.keep(file);
            restore(home, m_backup);
            QVERIFY(home.member(m_anna.id).rating == m_house.member(m_anna.id).rating);
            QCOMPARE(home.games().size(), m_house.games().size());
        }
    }

    void whatIsHereStands()
    {
        TestLibrary home;
        restore(home, m_backup);
        home.write([&](Database &db) {
            library::editPerson(db, m_anna.id, [](Person &person) { person.name = u"Anne"_s; });
        });
        home.keep(playedOn(m_open));
        const Household household = home.household();
        const std::vector<Game> games = home.games();
        restore(home, m_backup);
        QVERIFY(home.household() == household && home.games() == games);
    }

    void theCopyThatContinuesWinsAndOneThatPartedIsFree()
    {
        TestLibrary laptop;
        TestLibrary desktop;
        for (TestLibrary *home : {&laptop, &desktop})
            restore(*home, m_backup);
        const Game ended = laptop.keep(playedOn(m_open));
        restore(desktop, backUp(laptop));
        QVERIFY(desktop.game(m_open.save.id) == ended);

        TestLibrary parted;
        restore(parted, m_backup);
        const Game ours = parted.keep(playedOn(m_open, 30, 2));
        QCOMPARE(restore(parted, backUp(laptop)).games, 1);
        QCOMPARE(restore(parted, backUp(laptop)).games, 0);
        QVERIFY(parted.game(m_open.save.id) == ours);
        QVERIFY(std::ranges::any_of(parted.games(), [&](const Game &game) {
            return game.origin == Origin() && game.save.moves == ended.save.moves && !game.reward;
        }));
    }

    void namesakesStayApartAndTheErasedComeBack()
    {
        TestLibrary home;
        const Person otherAnna = home.add(u"Anna"_s);
        const Restored first = restore(home, m_backup);
        QVERIFY(first.namesakes
                == (std::vector<std::pair<Person, QString>>{{m_anna, otherAnna.id}}));
        const std::vector<Game> games = home.games();

        home.write([&](Database &db) { library::erasePerson(db, m_anna.id); });
        QVERIFY(restore(home, m_backup).returned == std::vector{m_anna});
        QVERIFY(home.games() == games && home.member(m_anna.id) == m_house.member(m_anna.id));

        home.write([&](Database &db) { library::mergePeople(db, m_anna.id, otherAnna.id); });
        QCOMPARE(restore(home, m_backup).people, 0);
    }

    void onlyAnEarlierBackupIsReplaced()
    {
        TestLibrary home;
        home.add(u"Anna"_s);
        put(home.path("letter.txt"), "Dear Anna");
        for (const char *name : {"letter.txt", "data/library.sqlite"}) {
            const QByteArray before = contentsOf(home.path(name));
            VERIFY_CONTAINS(failureOf([&] { backUp(home, name); }), u"not a backup")
            QCOMPARE(contentsOf(home.path(name)), before);
        }
        backUp(home);
        QCOMPARE(failureOf([&] { backUp(home); }), QString());
    }

    void aConflictedCopyOfTheLibraryCanBeRestored()
    {
        TestLibrary home;
        QCOMPARE(restore(home, put(home.path("data/library (conflicted copy).sqlite"),
                                   contentsOf(m_house.file().path())))
                     .games,
                 5);
    }

    void aDamagedFileChangesNothing()
    {
        TestLibrary home;
        home.add(u"Cy"_s);
        const QByteArray library = contentsOf(home.file().path());
        const QByteArray sound = contentsOf(m_backup);
        QByteArray flipped = sound;
        flipped[flipped.indexOf("Anna")] = 'B';
        for (const QByteArray &bytes : {QByteArray(), "{}"_ba, sound.first(50), sound.first(8192),
                                        sound.chopped(1), sound + '\n', flipped}) {
            const QString cause = failureOf([&] { restore(home, put(home.path("bad"), bytes)); });
            QVERIFY2(cause.contains(u"damaged") || cause.contains(u"not a backup"),
                     qUtf8Printable(cause));
        }
        QFile large(put(home.path("bad"), sound));
        QVERIFY(large.resize(Backup::mostBytes + 4096));
        VERIFY_CONTAINS(failureOf([&] { restore(home, large.fileName()); }), u"256 MiB")
        QCOMPARE(contentsOf(home.file().path()), library);
        QCOMPARE(home.notices(), QString());
    }

    void aHostileFileChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("edit");
        for (const char *edit :
             {"PRAGMA user_version = 9",
              "CREATE TRIGGER t AFTER INSERT ON people BEGIN DELETE FROM games; END",
              "CREATE VIEW v AS SELECT 1", "DROP TABLE aids",
              "UPDATE games SET moves = x'1b0000', cursor = 0",
              "UPDATE games SET deck = zeroblob(60)", "UPDATE games SET origin = 'gift'",
              "UPDATE seats SET score = 999", "UPDATE seats SET colour = 'blue'",
              "UPDATE seats SET team = 1", "DELETE FROM seats WHERE seat = 1",
              "UPDATE seats SET computer = 'stop99'", "UPDATE events SET seat = 5",
              "UPDATE attempts SET medal = 7", "UPDATE duels SET lead = 1e999",
              "UPDATE duels SET person = 'nobody'", "UPDATE games SET origin_key = 'soon'",
              "UPDATE people SET name = printf('%.100c', 'x')",
              "UPDATE seats SET person = (SELECT min(id) FROM people)"})
            QTest::newRow(edit) << QByteArray(edit);
    }

    void aHostileFileChangesNothing()
    {
        QFETCH(const QByteArray, edit);
        TestLibrary home;
        home.add(u"Cy"_s);
        const QString path = put(home.path("hostile"), contentsOf(m_house.file().path()));
        {
            Database hostile(path);
            for (const QByteArray &sql :
                 {"PRAGMA foreign_keys = OFF"_ba, "PRAGMA ignore_check_constraints = ON"_ba, edit})
                hostile.run(sql);
        }
        put(path, contentsOf(path) + Files::digestOf(contentsOf(path)));
        const QByteArray before = contentsOf(home.file().path());
        VERIFY_CONTAINS(failureOf([&] { restore(home, path); }),
                        edit.contains("user_version") ? u"newer" : u"damaged")
        QCOMPARE(contentsOf(home.file().path()), before);
    }
};

METRO_SUITE(BackupTest)

} // namespace metro::test

#include "backup_test.moc"
