#include "core/progress/standings.h"
#include "core/storage/library/album.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace metro::test {

using namespace Qt::StringLiterals;

/// Taking in the homes that releases 1.0.0 and 2.0.0 wrote. The expected figures are those that
/// release 2.0.0 shows for them.
class ImportTest : public QObject
{
    Q_OBJECT

    static void fill(const TestLibrary &library, const char *release)
    {
        copyFolder(sourcePath("tests/saves/home-") + QString::fromLatin1(release), library.home());
    }

    static QStringList filesUnder(const QString &folder)
    {
        QStringList names;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            names << QFileInfo(files.next()).fileName();
        names.sort();
        return names;
    }

    static QByteArray originsIn(TestLibrary &library)
    {
        QByteArrayList words;
        for (const Game &game : library.games())
            words << QByteArray::fromStdString(std::string(keyOf(game.origin.kind)));
        return words.join(' ');
    }

private slots:
    void twoCopiesOfOneHomeGiveTheSamePeople()
    {
        QList<QStringList> ids;
        for (int computer = 0; computer < 2; ++computer) {
            TestLibrary library;
            fill(library, "2.0.0");
            QStringList &theirs = ids.emplaceBack();
            for (const Member &member : library.household().members)
                theirs << member.person.id;
        }
        QCOMPARE(ids[0].size(), 2);
        QCOMPARE(ids[0], ids[1]);
    }

    void aHomeOfRelease2ComesOverWhole()
    {
        TestLibrary library;
        fill(library, "2.0.0");
        const QStringList files = filesUnder(library.home());

        QCOMPARE(library.names(), QStringList({u"Zoe"_s, u"Bram"_s}));
        QCOMPARE(originsIn(library), "ladder ladder ladder ladder daily series series");
        const Household household = library.household();
        const Member &zoe = household.members[0];
        QCOMPARE(QList({zoe.rating.elo, zoe.rating.margin, zoe.rating.games}), QList({18, 292, 3}));
        QCOMPARE(zoe.rating.stars[0], 3);
        QCOMPARE(zoe.person.portrait, 3);
        QVERIFY(library.read([&](Database &db) {
            return library::careers(db).value(zoe.person.id);
        }) == Career({6, 3, 124, 21}));
        QCOMPARE(zoe.achievements.streak({2026, 12, 26}), 1);
        QCOMPARE(zoe.achievements.days.at({2026, 12, 26}).lead, -67);
        QCOMPARE(zoe.achievements.solved(u"build-001"_s), Solved::WithHints);
        QCOMPARE(household.settings.value(u"animation"_s), u"off");

        const Series series = library.read(library::latestOpenSeries).value();
        const Standings standings = Standings::of(series);
        QCOMPARE(QList({standings.entrants[0].figure, standings.entrants[1].figure}),
                 QList({107, 83}));
        const Game onTable = library.read(library::gamesOnTables).at(0);
        QVERIFY(onTable.origin == Origin::series(series.id, 1));
        QCOMPARE(onTable.save.stateAtCursor().position().tilesLaid(), 9);

        QCOMPARE(filesUnder(library.path("data/earlier-releases")), files);
        QCOMPARE(QDir(library.path("data")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({u"earlier-releases"_s, u"library.sqlite"_s}));
        QCOMPARE(library.notices(), QString());
    }

    void aSecondWinOnOneDealStillEarnsNothing()
    {
        TestLibrary library;
        fill(library, "2.0.0");
        const Game again = library.games().at(2);
        QVERIFY(again.results[1].won && again.save.events.has(Event::KnownDeal));
        QVERIFY(!again.reward.value().step.counted);
    }

    void aHomeOfRelease1ComesOverWhole()
    {
        TestLibrary library;
        fill(library, "1.0.0");
        QCOMPARE(library.names(), QStringList{u"Anna"_s});
        QCOMPARE(originsIn(library), "ladder ladder free");
        const std::vector<Game> games = library.games();
        QVERIFY(games[0].hasMoves && games[0].results[0] == SeatResult({110, 16, true}));
        QVERIFY(games[1].hasMoves && games[1].results[0] == SeatResult({71, 10, false}));
        QCOMPARE(library.read(library::gamesOnTables).at(0), games[2]);
        QCOMPARE(library.household().members[0].rating.games, 2);
        QCOMPARE(library.notices(), QString());
    }

    void filesThatComeBackAddNothingAndNobodyErased()
    {
        TestLibrary first;
        fill(first, "2.0.0");
        const QString bram = first.household().members[1].person.id;
        first.write([&](Database &db) { library::erasePerson(db, bram); });

        fill(first, "2.0.0");
        TestLibrary second(first.home());
        QVERIFY(second.household() == first.household());
        QCOMPARE(second.names(), QStringList{u"Zoe"_s});
        QCOMPARE(second.games().size(), 7);
    }

    void whatCannotBeReadStaysAndIsReportedOnce()
    {
        TestLibrary first;
        fill(first, "2.0.0");
        const QString damaged = put(first.path("data/record/cut.metro"), "{\"format\":");
        const QString newer =
            put(first.path("data/series/new.json"), R"({"format":"metro-series","version":9})");
        QCOMPARE(first.games().size(), 7);
        const QString notices = first.notices();
        VERIFY_CONTAINS(notices, u"cut.metro")
        VERIFY_CONTAINS(notices, u"newer")
        QVERIFY(QFile::exists(damaged) && QFile::exists(newer));

        TestLibrary second(first.home());
        QCOMPARE(second.games().size(), 7);
        QCOMPARE(second.notices(), QString());
    }

    void aSoundGameThatRelease1CalledDamagedComesOver()
    {
        TestLibrary library;
        const QString folder = sourcePath("tests/saves/home-2.0.0/data/autosave/");
        put(library.path("data/autosave/damaged/a.metro"),
            contentsOf(folder + QDir(folder).entryList(QDir::Files).constFirst()));
        put(library.path("data/autosave/damaged/b.metro"), "not a game");
        QCOMPARE(library.games().at(0).save.stateAtCursor().position().tilesLaid(), 9);
        QCOMPARE(library.notices(), QString());
    }

    void anotherEndingOfASeriesGameBecomesAFreeCopy()
    {
        TestLibrary plain;
        fill(plain, "2.0.0");
        Game other = plain.games().at(5);
        const std::vector<SeatResult> standing = other.results;
        other.save.cursor -= 10;
        other = playedOn(other, tileCount, 5);

        TestLibrary library;
        fill(library, "2.0.0");
        const QString folder = library.path("data/autosave/");
        QJsonObject autosave =
            QJsonDocument::fromJson(contentsOf(folder + QDir(folder).entryList(QDir::Files)[0]))
                .object();
        const QJsonObject ending = SaveFormat::toJson(other.save);
        for (const QString &key : {u"id"_s, u"deck"_s, u"moves"_s, u"cursor"_s, u"players"_s})
            autosave.insert(key, ending[key]);
        QJsonArray players = autosave[u"players"].toArray();
        for (int seat = 0; const QString &key : {u"#1"_s, u"Bram"_s})
            players[seat++] = QJsonObject{{u"name"_s, key}, {u"person"_s, key}};
        autosave.insert(u"players", players);
        put(folder + u"kept/000000-other.metro"_s, QJsonDocument(autosave).toJson());

        QCOMPARE(originsIn(library), "ladder ladder ladder ladder daily series free series");
        QVERIFY(library.games()[5].results == standing);
        QCOMPARE(library.games()[6].save.moves, other.save.moves);
    }

    void aRecordThatRelease1WrotePastItsLimitIsRead()
    {
        TestLibrary library;
        put(library.path("data/record.json"),
            contentsOf(sourcePath("tests/saves/home-1.0.0/data/record.json"))
                + QByteArray(16 << 20, ' '));
        QCOMPARE(library.games().size(), 2);
        QVERIFY(!library.games()[0].hasMoves);
    }

    void progressRisesToTheEnd()
    {
        const TestLibrary home;
        fill(home, "2.0.0");
        QList<double> shares;
        LibraryFile({home.path("data")}, [&](int done, int total) {
            shares << 1.0 * done / total;
        }).use([](Database &) {});
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.last(), 1.0);
    }
};

METRO_SUITE(ImportTest)

} // namespace metro::test

#include "import_test.moc"
