#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"

#include <QSignalSpy>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace metro::test {

class RecoveryTest : public QObject
{
    Q_OBJECT

    static void prepare(const QTemporaryDir &home)
    {
        put(home.filePath(u"settings.ini"_s), "welcomed=true\n");
    }

private slots:
    void theNextStartGoesOnWithRedoFileNameAndSettings()
    {
        const QTemporaryDir home;
        prepare(home);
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

    void anUnnamedGameQuitsUnaskedAndAReplacedOneComesBack()
    {
        TestWindow w(randomGame(people(2), 1, 12));
        w.choose("undo");
        const SavedGame replaced = w.model().saved();
        w.dialogs().expect([](QDialog &dialog) { dialog.accept(); });
        w.dialogs().press(QMessageBox::Discard);
        w.choose("new");
        QCOMPARE(w.model().moveCount(), 0);

        auto *recent = w.window().findChild<QMenu *>(u"recent"_s);
        recent->popup({});
        recent->hide();
        VERIFY_CONTAINS(recent->actions().last()->text(), u"Player 1 and Player 2")
        recent->actions().last()->trigger();
        QCOMPARE(w.model().saved(), replaced);
        QVERIFY(w.window().close());
        QCOMPARE(w.dialogs().messages().size(), 1);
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
        VERIFY_CONTAINS(w.window().statusBar()->currentMessage(), u"set aside")
        QCOMPARE(
            contentsOf(
                QDir(w.path("data/autosave/damaged")).entryInfoList(QDir::Files).at(0).filePath()),
            cut);
    }

    void anUnwritableAutosaveGivesOneQuietNotice()
    {
        TestWindow w(randomGame({Players(2, {{}, Level::Beginner}), {}}, 1, 0));
        const QSignalSpy notices(&w.session().document(), &GameDocument::autosaveFailed);
        QVERIFY(QDir(w.path("data")).removeRecursively());
        put(w.path("data"), "a file in the way");
        QTRY_VERIFY_WITH_TIMEOUT(w.position().tilesLaid() > 5, 60'000);
        QCOMPARE(notices.size(), 1);
        QVERIFY(w.window().statusBar()->isVisible());
        VERIFY_CONTAINS(w.window().statusBar()->currentMessage(), u"Autosave is not working")
        QVERIFY(w.dialogs().messages().isEmpty());
    }

    void twoWindowsKeepTheirOwnGames()
    {
        const QTemporaryDir home;
        prepare(home);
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
