#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/common/speech.h"

#include <QApplication>
#include <QSignalSpy>
#include <QStatusTipEvent>

using namespace Qt::StringLiterals;

namespace metro::test {

class RecoveryTest : public QObject
{
    Q_OBJECT

    static std::vector<KeptGame> keptIn(const QString &home)
    {
        return Autosave::games(home + u"/data/autosave"_s, {});
    }

private slots:
    void theNextStartGoesOnWithRedoFileNameAndSettings()
    {
        const QTemporaryDir home;
        const SavedGame game = randomGame(people(3), 1, 12);
        const QString path = put(home.filePath(u"game.metro"_s), SaveFormat::serialise(game));
        SavedGame left;
        {
            TestWindow w(home.path());
            w.window().openFile(path);
            w.choose("undo");
            w.choose("options/patterns");
            w.choose("nl");
            left = w.model().saved();
        }
        TestWindow w(home.path());
        QCOMPARE(w.model().saved(), left);
        QCOMPARE(w.session().document().filePath(), path);
        QVERIFY(w.window().isWindowModified() && w.action("redo").isEnabled()
                && w.action("options/patterns").isChecked());
        VERIFY_CONTAINS(w.text("turnTitle"), u"aan de beurt")
        QCOMPARE(contentsOf(path), SaveFormat::serialise(game));
    }

    void anUnnamedGameIsReplacedOrLeftUnaskedAndIsKept()
    {
        TestWindow w(randomGame(people(2), 1, 12));
        w.choose("undo");
        const SavedGame replaced = w.model().saved();
        w.choose("sameDeal");
        VERIFY_CONTAINS(w.text("note"), u"My Games")
        QCOMPARE(keptIn(w.home()).at(0).snapshot.game, replaced);
        w.playByMouse(Move::draw());
        QVERIFY(w.window().close());
    }

    void aSaveFromTheDesktopSaysWhereTheWaitingGameWent()
    {
        const QTemporaryDir home;
        const SavedGame waiting = randomGame(people(2), 1, 12);
        TestWindow(home.path()).session().document().start(waiting);
        const SavedGame opened = randomGame(people(3), 2, 5);
        TestWindow w(home.path(), put(home.filePath(u"a.metro"_s), SaveFormat::serialise(opened)));
        QCOMPARE(w.model().saved(), opened);
        VERIFY_CONTAINS(w.text("note"), u"My Games")
        QCOMPARE(keptIn(w.home()).at(0).snapshot.game, waiting);
    }

    void aLinkToAFileLeadsToItsUnsavedMoves()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir home;
        const QString path =
            put(home.filePath(u"a.metro"_s), SaveFormat::serialise(randomGame(people(2), 1, 5)));
        QVERIFY(QFile::link(path, home.filePath(u"link.metro"_s)));
        TestWindow(home.path(), path).playByMouse(Move::draw());
        TestWindow w(home.path(), home.filePath(u"link.metro"_s));
        QVERIFY(w.position().hasDrawn());

        w.dialogs().press(QMessageBox::Discard);
        w.window().openFile(path);
        VERIFY_CONTAINS(w.text("note"), u"Moves that this file lacks")
    }

    void quittingLeavesACopyWhateverWasDeleted()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const SavedGame game = randomGame(people(2), 1, 12);
        TestWindow w(game);
        QVERIFY(QDir(w.path("data")).removeRecursively());
        QVERIFY(w.window().close());
        QCOMPARE(keptIn(w.home()).at(0).snapshot.game, game);

        w.window().show();
        w.session().document().saveAs(w.path("a.metro"));
        QVERIFY(QFile::remove(w.path("a.metro")));
        w.dialogs().press(QMessageBox::Save);
        QVERIFY(w.window().close());
        QCOMPARE(Snapshot::ofFile(w.path("a.metro")).game, game);
    }

    void aNewerRecordIsToldOfWhenAGameEnds()
    {
        TestWindow w(randomGame(people(2), 1, 59));
        const QString path = put(w.path("data/record.json"), "{\"version\": 9}");
        w.playByMouse(w.model().view(w.position().turn()).legalMoves().front());
        QTRY_VERIFY(w.find("warning"));
        VERIFY_CONTAINS(w.text("warning"), u"version 9")
        QCOMPARE(contentsOf(path), "{\"version\": 9}");
        w.resize(1024, 600);
        QVERIFY(w.window().height() == 600 && w.window().centralWidget()->height() > 480);
        w.press("dismiss");
        QVERIFY(!w.find("warning"));
    }

    void itStartsWithCutOffFiles()
    {
        const QTemporaryDir home;
        const QByteArray settings = contentsOf(sourcePath("tests/saves/settings-v1.ini"));
        put(home.filePath(u"settings.ini"_s),
            settings.first(settings.indexOf("players")).replace("=nl", "=n") + "\0\xff["_ba);
        const QByteArray cut = contentsOf(sourcePath("tests/saves/autosave-v1.metro")).first(700);
        put(home.filePath(u"data/autosave/a.metro"_s), cut);
        put(home.filePath(u"data/autosave/a.metro.lock"_s), "");
        TestWindow w(home.path());
        QVERIFY(w.turn().canAct());
        VERIFY_CONTAINS(w.text("warning"), u"set aside")
        QCOMPARE(
            contentsOf(
                QDir(w.path("data/autosave/damaged")).entryInfoList(QDir::Files).at(0).filePath()),
            cut);
    }

    void anUnwritableAutosaveGivesOneQuietNoticeWhileItLasts()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        TestWindow w(randomGame({Players(2, {{}, Level::Beginner}), {}}, 1, 0));
        const QSignalSpy speech(&Speech::instance(), &Speech::said);
        QVERIFY(QDir(w.path("data")).removeRecursively());
        put(w.path("data"), "a file in the way");
        QTRY_VERIFY_WITH_TIMEOUT(w.position().tilesLaid() > 5, 60'000);
        w.session().computers().setPaused(true);
        QStatusTipEvent fromMenu({});
        QCoreApplication::sendEvent(&w.window(), &fromMenu);
        QCOMPARE(w.text("warning").count(u"Autosave is not working"_s), 1);
        QVERIFY(w.dialogs().messages().isEmpty());
        QCOMPARE(std::count_if(speech.begin(), speech.end(),
                               [](const QVariantList &said) {
                                   return said[0].toString().contains(u"Autosave");
                               }),
                 1);

        QVERIFY(QFile::remove(w.path("data")));
        QTRY_VERIFY(!w.find("warning"));
        QCOMPARE(keptIn(w.home()).at(0).snapshot.game, w.model().saved());
    }

    void twoWindowsKeepTheirOwnGames()
    {
        const QTemporaryDir home;
        const std::array games{randomGame(people(2), 1, 5), randomGame(people(3), 2, 6)};
        {
            TestWindow one(home.path());
            one.session().document().start(games[0]);
            TestWindow other(home.path());
            other.session().document().start(games[1]);
        }
        TestWindow one(home.path());
        TestWindow other(home.path());
        QVERIFY(std::ranges::is_permutation(
            games, std::array{one.model().saved(), other.model().saved()}));
    }
};
METRO_SUITE(RecoveryTest)

} // namespace metro::test

#include "recovery_test.moc"
