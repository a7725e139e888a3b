#include "core/model/library.h"
#include "core/model/preferences.h"
#include "core/progress/standings.h"
#include "core/storage/library/album.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"
#include "core/storage/library/people.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// The files in tests/saves are what releases wrote. They are never edited.
class FrozenFormatsTest : public QObject
{
    Q_OBJECT

    static QByteArray sample(const char *name)
    {
        return contentsOf(sourcePath("tests/saves/"_ba + name));
    }

private slots:
    void saveVersion1()
    {
        SavedGame game = SaveFormat::parse(sample("save-v1.metro"));
        QCOMPARE(game.setup, Setup({{{u"Zoë"_s, {}}, {{}, {}}, {u"Bram"_s, Level::Expert}},
                                    {true, 2, ShortLines::DrawnTile}}));
        QCOMPARE(game.cursor, 25);
        QVERIFY(game.stateAtCursor().position().hasDrawn());
        QCOMPARE(game.events.helped(), SeatSet(0b111));
        const Position end = game.atFurthest().stateAtCursor().position();
        QCOMPARE(QList({end.score(0), end.score(1), end.score(2)}), QList({68, 56, 85}));
    }

    void saveVersion2()
    {
        const SavedGame game = SaveFormat::parse(sample("save-v2.metro"));
        QCOMPARE(game.setup.players[0],
                 Player({u"Zoë"_s, {}, u"Zoë*"_s, 3, Colour::Purple, 1, 12}));
        QCOMPARE(game.setup.players[1].computer, Level::Stop7);
        const Position end = game.stateAtCursor().position();
        QCOMPARE(QList({end.teamScore(0), end.teamScore(1)}), QList({127, 82}));
    }

    void saveOfAJob()
    {
        const SavedGame game = SaveFormat::parse(sample("job-v1.metro"));
        QCOMPARE(game.job, Job({u"join-7"_s,
                                0,
                                {JobGoal::Kind::Join, {31, 27, 26, 28}, {30, 28, 24, 22}},
                                {2, 3, 4}}));
        QVERIFY(game.opening.size() == 42 && game.cursor == 5);
        QCOMPARE(game.setup.crew.at(1).name, u"Bram");
    }

    void peopleVersion1()
    {
        TestLibrary home;
        put(home.path("data/people.json"), sample("people-v1.json"));
        const Household household = home.household();
        QCOMPARE(home.names(), QStringList({u"Zoë"_s, u"Bram"_s}));
        QVERIFY(household.members[0].person.portrait == 3 && household.members[0].person.hasCoach);
        QCOMPARE(household.settings[u"person"_s], household.members[1].person.id);
    }

    void peopleWithChoicesThatFollowTheTurn()
    {
        TestLibrary home;
        put(home.path("data/people.json"), sample("people-v1-aids.json"));
        const Person oma = home.household().members.at(0).person;
        QCOMPARE(
            oma,
            Person(
                {oma.id, u"Oma"_s, 10, false, {u"nl"_s, true, {{u"options/forecast"_s, true}}}}));
    }

    void seriesVersion1()
    {
        TestLibrary home;
        put(home.path("data/series/a.json"), sample("series-v1.json"));
        const QString id = home.games().at(0).origin.seriesId();
        const Series series =
            home.read([&](Database &db) { return library::findSeries(db, id); }).value();
        QVERIFY(series.isOver() && series.finishedGames() == 3);
        QList<int> totals;
        for (const Standings::Entrant &entrant : Standings::of(series).entrants)
            totals << entrant.sumOf(&Standings::Result::score) << entrant.figure;
        QCOMPARE(totals, QList({149, 365, 216, 365, 135, 279, 144, 279}));
    }

    void diariesVersion1()
    {
        TestLibrary home;
        put(home.path("data/diaries.json"), sample("diaries-v1.json"));
        QCOMPARE(home.names(), QStringList({u"Anna"_s, u"Bo"_s}));
        const Achievements anna = home.household().members[0].achievements;
        const QDate day(2026, 12, 24);
        QCOMPARE(*anna.attemptOn(day),
                 Attempt({u"daily-2026-12-24-a"_s, false, 12, false, true, Medal::Silver}));
        QCOMPARE(anna.solved(u"endgame-001"_s), Solved::WithHints);
        QCOMPARE(home.household().members[1].achievements.medalOn(day), std::nullopt);
    }

    void autosaveVersion1()
    {
        TestLibrary home;
        put(home.path("data/autosave/a.metro"), sample("autosave-v1.metro"));
        const Game game = home.read(library::gamesOnTables).at(0);
        const SavedGame save = SaveFormat::parse(sample("save-v1.metro"));
        QVERIFY(game.save.includes(save) && game.save.cursor == save.cursor
                && game.save.id == save.id);
        QCOMPARE(game.save.events, save.events);
        QCOMPARE(home.names(), QStringList({u"Zoë"_s, QString()}));
        QCOMPARE(game.file.path, u"/games/été.metro");
        QVERIFY(game.file.digest.size() == 32 && game.file.isBehind);
    }

    void settingsVersion1()
    {
        const QTemporaryDir home;
        const StoredPlaces places{home.path(),
                                  put(home.filePath(u"settings.ini"_s), sample("settings-v1.ini"))};
        QCOMPARE(earlierLanguage(places), u"nl");
        Library library(places);
        library.catchUp();
        const Preferences preferences(library);
        QCOMPARE(preferences.language(), u"nl");
        QCOMPARE(preferences.get(settings::theme), settings::Look::Night);
        QCOMPARE(preferences.get(settings::animation).speed, 3);
        QVERIFY(preferences.isOn(settings::patterns));
        QVERIFY(!preferences.isOn(settings::legalSquares));
        QCOMPARE(preferences.lastSetup(),
                 Setup({{{u"Zoë"_s, {}}, {{}, Level::Casual}}, {.handSize = 3}}));
        QCOMPARE(preferences.recentFiles(),
                 QStringList({u"/games/été.metro"_s, u"/games/a, b.metro"_s}));
        QCOMPARE(preferences.openTab(), 1);
        QCOMPARE(preferences.windowGeometry().size(), 66);
    }

    void recordVersion1()
    {
        TestLibrary home;
        put(home.path("data/record.json"), sample("record-v1.json"));
        const Game game = home.games().at(0);
        QVERIFY(!game.hasMoves && game.date == QDate(2026, 12, 25)
                && game.save.events.helped().contains(0));
        QCOMPARE(game.save.setup.players[0].name, u"Zoë");
        QCOMPARE(game.save.setup.players[1].computer, Level::Casual);
        QVERIFY(game.results[0] == SeatResult({97, 21, true}) && !game.results[1].won);
        // A game with help counts, but sets no record.
        const QString zoe = game.save.setup.players[0].person;
        QVERIFY(home.read([&](Database &db) { return library::careers(db).value(zoe); })
                == Career({1, 1}));
    }

    void recordVersion2()
    {
        TestLibrary home;
        put(home.path("data/record/a.metro"), sample("record-v2.metro"));
        put(home.path("data/record/order.json"), sample("record-order-v2.json"));
        const Game game = home.games().at(0);
        QVERIFY(game.isFinished()
                && game.save.includes(SaveFormat::parse(sample("record-v2.metro"))));
        QCOMPARE(game.date, QDate(2026, 12, 25));
        QCOMPARE(home.names().size(), 2);
        QVERIFY(game.save.events.helped() == SeatSet(0b010)
                && game.save.events.has(Event::ChangedSeat));
    }

    /// A backup is the library's own file and a seal, so this one sample holds both formats.
    void libraryVersion3()
    {
        TestLibrary restored;
        restored.file().use([](Database &db) {
            Backup::restore(db, sourcePath("tests/saves/library-v3.metrobackup"));
        });
        const std::vector<Game> games = restored.games();
        QCOMPARE(games.size(), 3U);
        QVERIFY(games[0].isFinished() && games[0].save.job.value().id == u"job-02"
                && games[0].save.setup.crew.size() == 2);
        QVERIFY(!games[1].isFinished() && games[1].save.job.value().number == 0);
        QVERIFY(!games[2].save.job && games[2].save.opening.size() == 24
                && games[2].save.cursor > 0);
        for (const Member &member : restored.household().members)
            QCOMPARE(member.achievements.starsFor(u"job-02"_s), 3);
    }

    void libraryVersion2()
    {
        TestLibrary restored;
        restored.file().use([](Database &db) {
            Backup::restore(db, sourcePath("tests/saves/library-v2.metrobackup"));
        });
        int mistakes = 0;
        for (const Member &member : restored.household().members) {
            const Practice practice = restored.read([&](Database &db) {
                return library::practiceOf(db, member.person.id, QDate(2030, 1, 1));
            });
            mistakes += static_cast<int>(practice.due.size()) + practice.waiting;
        }
        QCOMPARE(mistakes, 10);
    }

    void libraryVersion1()
    {
        TestLibrary restored;
        restored.file().use([](Database &db) {
            Backup::restore(db, sourcePath("tests/saves/library-v1.metrobackup"));
        });
        TestLibrary opened;
        put(opened.path("data/library.sqlite"), sample("library-v1.metrobackup").chopped(32));
        TestLibrary imported;
        copyFolder(sourcePath("tests/saves/home-2.0.0"), imported.home());

        QVERIFY(opened.household() == restored.household());
        QCOMPARE(opened.names(), imported.names());
        QCOMPARE(opened.games().size(), imported.games().size());
        for (std::size_t index = 0; index < opened.household().members.size(); ++index) {
            QVERIFY(opened.household().members[index].rating
                    == imported.household().members[index].rating);
            QVERIFY(opened.household().members[index].achievements
                    == imported.household().members[index].achievements);
        }
        QCOMPARE(opened.notices(), QString());
    }

    /// Or a game that release 1.0.0 counted would count again.
    void aSaveWithoutAnIdKeepsItsIdentity()
    {
        SavedGame game = SaveFormat::parse(sample("save-v1.metro"));
        game.id.clear();
        QCOMPARE(SaveFormat::identityOf(game),
                 u"1c0f84e29e41a9596f6215d86e12a7c6377eeb1ed33d4a8efff1e7163bc5ffd5");
    }
};

METRO_SUITE(FrozenFormatsTest)

} // namespace metro::test

#include "frozen_formats_test.moc"
