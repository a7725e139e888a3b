#include "core/model/preferences.h"
#include "core/storage/people_format.h"
#include "core/storage/record_format.h"
#include "core/storage/save_format.h"
#include "core/storage/series_format.h"
#include "core/storage/snapshot.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// The files in tests/saves are what releases wrote. They are never edited.
class FrozenFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void saveVersion1()
    {
        SavedGame game = SaveFormat::parse(contentsOf(sourcePath("tests/saves/save-v1.metro")));
        QCOMPARE(game.setup, Setup({{{u"Zoë"_s, {}}, {{}, {}}, {u"Bram"_s, Level::Expert}},
                                    {true, 2, ShortLines::DrawnTile}}));
        QCOMPARE(game.cursor, 25);
        QVERIFY(game.stateAtCursor().position().hasDrawn());
        QCOMPARE(game.assisted, SeatSet(0b111));
        game.cursor = static_cast<int>(game.moves.size());
        const Position end = game.stateAtCursor().position();
        QCOMPARE(QList({end.score(0), end.score(1), end.score(2)}), QList({68, 56, 85}));
    }

    void saveVersion2()
    {
        const SavedGame game =
            SaveFormat::parse(contentsOf(sourcePath("tests/saves/save-v2.metro")));
        QCOMPARE(game.setup.players[0],
                 Player({u"Zoë"_s, {}, u"Zoë*"_s, 3, Colour::Purple, 1, 12}));
        QCOMPARE(game.setup.players[1].computer, Level::Stop7);
        const Position end = game.stateAtCursor().position();
        QCOMPARE(QList({end.teamScore(0), end.teamScore(1)}), QList({127, 82}));
    }

    void peopleVersion1()
    {
        const Profiles expected{{{u"#1"_s, u"Zoë"_s, 3, true}, {u"Bram"_s, u"Bram"_s}}, u"Bram"_s};
        QCOMPARE(
            peopleFormat::profiles().parse(contentsOf(sourcePath("tests/saves/people-v1.json"))),
            expected);
    }

    void peopleWithChoicesThatFollowTheTurn()
    {
        const Profiles profiles = peopleFormat::profiles().parse(
            contentsOf(sourcePath("tests/saves/people-v1-aids.json")));
        QCOMPARE(
            profiles.people.at(0),
            Person(
                {u"Oma"_s, u"Oma"_s, 10, false, u"nl"_s, true, {{u"options/forecast"_s, true}}}));
    }

    void seriesVersion1()
    {
        const Series series =
            seriesFormat::series().parse(contentsOf(sourcePath("tests/saves/series-v1.json")));
        const Scoreboard totals = series.totals();
        QVERIFY(series.isOver() && series.finishedGames() == 3);
        QCOMPARE(totals.scores, (std::array{135, 149, 144, 216, 0, 0}));
        QCOMPARE(QList({totals.teamScore(0), totals.teamScore(1)}), QList({279, 365}));
    }

    void autosaveVersion1()
    {
        const Snapshot snapshot =
            Snapshot::format().parse(contentsOf(sourcePath("tests/saves/autosave-v1.metro")));
        QCOMPARE(snapshot.game,
                 SaveFormat::parse(contentsOf(sourcePath("tests/saves/save-v1.metro"))));
        QCOMPARE(snapshot.filePath, u"/games/été.metro");
        QCOMPARE(snapshot.fileDigest.size(), 32);
        QVERIFY(snapshot.modified);
    }

    void settingsVersion1()
    {
        const Preferences preferences(sourcePath("tests/saves/settings-v1.ini"));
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
        const RecordedGame game = recordFormat::resultList()
                                      .parse(contentsOf(sourcePath("tests/saves/record-v1.json")))
                                      .at(0);
        QCOMPARE(game.date, QDate(2026, 12, 25));
        QVERIFY(game.results.at(0).assisted);
        QCOMPARE(game.results.at(0).player.name, u"Zoë");
        QCOMPARE(game.results.at(1).player.computer, Level::Casual);
        QCOMPARE(QList({game.results[0].score, game.results[0].longestLine}), QList({97, 21}));
        QVERIFY(game.results[0].won && !game.results[1].won);
    }

    void recordVersion2()
    {
        const QByteArray bytes = contentsOf(sourcePath("tests/saves/record-v2.metro"));
        const auto [result, game] = recordFormat::entry().parse(bytes);
        QVERIFY(recordFormat::summary().parse(bytes) == result);
        QCOMPARE(SaveFormat::parse(bytes), game);
        RecordedGame replayed = RecordedGame::of(game, QDate(2026, 12, 25));
        replayed.order = 1;
        QVERIFY(replayed == result);
        QCOMPARE(QStringList({result.results[0].person, result.results[1].person}),
                 QStringList({u"Zoë"_s, u"p2"_s}));
        QVERIFY(game.assisted == SeatSet(0b010) && result.seatsChanged);
        QCOMPARE(recordFormat::counter().parse(
                     contentsOf(sourcePath("tests/saves/record-order-v2.json"))),
                 1);
    }

    /// Or a game that release 1.0.0 counted would count again.
    void aSaveWithoutAnIdKeepsItsIdentity()
    {
        SavedGame game = SaveFormat::parse(contentsOf(sourcePath("tests/saves/save-v1.metro")));
        game.id.clear();
        QCOMPARE(SaveFormat::identityOf(game),
                 u"1c0f84e29e41a9596f6215d86e12a7c6377eeb1ed33d4a8efff1e7163bc5ffd5");
    }
};
METRO_SUITE(FrozenFormatsTest)

} // namespace metro::test

#include "frozen_formats_test.moc"
