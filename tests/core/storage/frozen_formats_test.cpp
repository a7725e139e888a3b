#include "core/model/preferences.h"
#include "core/storage/autosave.h"
#include "core/storage/record.h"
#include "core/storage/save_format.h"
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
        QVERIFY(game.assisted);
        game.cursor = static_cast<int>(game.moves.size());
        const Position end = game.stateAtCursor().position();
        QCOMPARE(QList({end.score(0), end.score(1), end.score(2)}), QList({68, 56, 85}));
    }

    void autosaveVersion1()
    {
        const Snapshot snapshot = Autosave::read(sourcePath("tests/saves/autosave-v1.metro"));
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
        QVERIFY(preferences.wasWelcomed());
    }

    void recordVersion1()
    {
        const RecordedGame game = Record(sourcePath("tests/saves/record-v1.json")).games().at(0);
        QCOMPARE(game.date, QDate(2026, 12, 25));
        QVERIFY(game.assisted);
        QCOMPARE(game.results.at(0).player.name, u"Zoë");
        QCOMPARE(game.results.at(1).player.computer, Level::Casual);
        QCOMPARE(QList({game.results[0].score, game.results[0].longestLine}), QList({97, 21}));
        QVERIFY(game.results[0].won && !game.results[1].won);
    }
};
METRO_SUITE(FrozenFormatsTest)

} // namespace metro::test

#include "frozen_formats_test.moc"
