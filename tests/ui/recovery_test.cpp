#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/common/speech.h"

#include "core/progress/ways_to_play.h"
#include "core/storage/library/games.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/schema.h"
#include "tests/support/test_library.h"
#include "ui/common/wait_dialog.h"
#include "ui/window/start_up.h"
#include <QApplication>
#include <QSignalSpy>
#include <QStatusTipEvent>

using namespace Qt::StringLiterals;

namespace metro::test {

class RecoveryTest : public QObject
{
    Q_OBJECT

    static std::vector<Game> keptIn(const QString &home) { return TestLibrary(home).games(); }

private slots:
    void aSlowImportShowsHowFarItIs()
    {
        const QTemporaryDir home;
        copyFolder(sourcePath("tests/saves/home-2.0.0"), home.path());
        // Another connection holds the import up until the dialog is there.
        Database other(put(home.filePath(u"data/library.sqlite"_s), {}));
        library::completeTables(other);
        other.run("BEGIN IMMEDIATE");
        QPointer<WaitDialog> dialog;
        QTimer watch;
        connect(&watch, &QTimer::timeout, &watch, [&] {
            for (QWidget *window : QApplication::topLevelWidgets()) {
                if (!dialog && window->isVisible() && (dialog = dynamic_cast<WaitDialog *>(window)))
                    other.run("COMMIT");
            }
        });
        watch.start(10);

        Library library({home.filePath(u"data"_s)});
        int furthest = 0;
        connect(&library, &Library::changed, &watch, [&] {
            VERIFY_CONTAINS(dialog->labelText(), u"taking your games")
            furthest = 100 * dialog->value() / dialog->maximum();
        });
        openLibrary(library);
        QCOMPARE(furthest, 100);
        QVERIFY(!dialog && library.household().members.size() == 2);
    }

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
            w.set("options/patterns");
            w.choose("nl");
            left = w.model().saved();
        }
        TestWindow w(home.path());
        QCOMPARE(w.model().saved(), left);
        QCOMPARE(w.session().document().filePath(), path);
        QVERIFY(w.window().isWindowModified() && w.action("redo").isEnabled()
                && w.preferences().isOn(settings::patterns));
        VERIFY_CONTAINS(w.text("turnTitle"), u"aan de beurt")
        QCOMPARE(contentsOf(path), SaveFormat::serialise(game));
    }

    void anUnnamedGameIsReplacedOrLeftUnaskedAndIsKept()
    {
        TestWindow w(randomGame(people(2), 1, 12));
        w.choose("undo");
        const SavedGame replaced = w.model().saved();
        w.choose("sameDeal");
        VERIFY_CONTAINS(w.text("note"), u"Album")
        QCOMPARE(keptIn(w.home()).at(0).save, replaced);
        w.playByMouse(Move::draw());
        QVERIFY(w.window().close());
    }

    void aSaveFromTheDesktopSaysWhereTheWaitingGameWent()
    {
        const QTemporaryDir home;
        const SavedGame waiting = randomGame(people(2), 1, 12);
        TestWindow(home.path()).start({waiting});
        const SavedGame opened = randomGame(people(3), 2, 5);
        TestWindow w(home.path(), put(home.filePath(u"a.metro"_s), SaveFormat::serialise(opened)));
        QCOMPARE(w.model().saved(), opened);
        VERIFY_CONTAINS(w.text("note"), u"Album")
        QCOMPARE(keptIn(w.home()).at(0).save, waiting);
    }

    void aLinkToAFileLeadsToItsUnsavedMoves()
    {
        SKIP_WITHOUT_LINUX("symbolic links");
        const QTemporaryDir home;
        const QString path =
            put(home.filePath(u"a.metro"_s), SaveFormat::serialise(randomGame(people(2), 1, 5)));
        QVERIFY(QFile::link(path, home.filePath(u"link.metro"_s)));
        TestWindow(home.path(), path).playByMouse(Move::draw());
        TestWindow w(home.path(), home.filePath(u"link.metro"_s));
        QVERIFY(w.position().hasDrawn());

        w.dialogs().press(u"At the Latest Move"_s);
        w.window().openFile(path);
        QVERIFY(w.position().hasDrawn() && w.window().isWindowModified());
    }

    void quittingLeavesACopyWhateverWasDeleted()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const SavedGame game = randomGame(people(2), 1, 12);
        TestWindow w(game);
        QVERIFY(QDir(w.path("data")).removeRecursively());
        QVERIFY(w.window().close());
        QCOMPARE(keptIn(w.home()).at(0).save, game);

        w.window().show();
        w.session().document().saveAs(w.path("a.metro"));
        QVERIFY(QFile::remove(w.path("a.metro")));
        w.dialogs().press(QMessageBox::Save);
        QVERIFY(w.window().close());
        QCOMPARE(SaveFormat::parse(contentsOf(w.path("a.metro"))), game);
    }

    void aNewerLibraryIsLeftAloneAndTheGameCanStillBeSaved()
    {
        TestLibrary home;
        home.write([](Database &db) { db.run("PRAGMA user_version = 9"); });
        const QByteArray before = contentsOf(home.file().path());
        TestWindow w(home.home(), {}, TestWindow::StaysHome);
        VERIFY_CONTAINS(w.text("warning"), u"version 9")
        w.press("playNow");
        w.playUntil();
        VERIFY_CONTAINS(w.text("ratingReason"), u"Your first rating")
        w.resize(1024, 600);
        QVERIFY(w.window().height() == 600 && w.window().centralWidget()->height() > 480);

        w.dialogs().press(QMessageBox::Save);
        w.dialogs().chooseFile(w.path("kept.metro"));
        w.dialogs().press(u"Quit Anyway"_s);
        QVERIFY(w.window().close());
        QCOMPARE(SaveFormat::parse(contentsOf(w.path("kept.metro"))), w.model().saved());
        QCOMPARE(contentsOf(home.file().path()), before);
    }

    void quittingAsksWhileAResultIsNotStored_data()
    {
        QTest::addColumn<bool>("isDaily");
        QTest::newRow("a daily deal") << true;
        QTest::newRow("a game of a series") << false;
    }

    void quittingAsksWhileAResultIsNotStored()
    {
        SKIP_WITHOUT_FAULTS
        QFETCH(const bool, isDaily);
        const OrdinaryUser user;
        TestWindow w;
        w.addPerson(u"Anna"_s);
        QVERIFY(QFile::setPermissions(w.path("data"), QFile::ReadOwner | QFile::ExeOwner));
        if (isDaily)
            w.start(dailyGame(w.member(u"Anna"_s), {2027, 3, 22}));
        else
            w.session().beginSeries(people(2), 3, 70);
        w.playUntil();
        w.dialogs().cancel();
        QVERIFY(!w.window().close());

        // It still asks when that game has left the table.
        w.start({randomGame(people(2), 1, 0)});
        w.dialogs().cancel();
        QVERIFY(!w.window().close());
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"If you quit now, they are lost")

        QVERIFY(QFile::setPermissions(w.path("data"),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QVERIFY(w.window().close());
        QVERIFY(keptIn(w.home()).at(0).isFinished());
    }

    void aStreakSurvivesTheDeletionOfTheData()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const QDate today = QDate::currentDate();
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        home.write([&](Database &db) {
            for (int ago = 0; ago < 40; ++ago) {
                library::storeGoals(db, today.addDays(-ago), {1, 2, 3});
                library::storeAttempt(db, anna.id, today.addDays(-ago),
                                      {newId(), false, 5, false, true});
            }
        });
        TestWindow w(home.home());
        QVERIFY(QDir(w.path("data")).removeRecursively());
        w.playUntil(2);
        QCOMPARE(TestLibrary(home.home()).member(anna.id).achievements.streak(today), 40);
    }

    void aConflictedCopyIsIgnored()
    {
        TestLibrary home;
        const Game game = home.keep({randomGame(people(2), 1)});
        put(home.path("data/library (conflicted copy).sqlite"), contentsOf(home.file().path()));
        home.write([&](Database &db) { library::deleteGame(db, game.save.id); });
        TestWindow w(home.home());
        QVERIFY(w.games().empty() && !w.find("warning"));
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
        w.key(Qt::Key_Space);
        QVERIFY(w.turn().canAct());
        VERIFY_CONTAINS(w.text("warning"), u"cut off")
        QCOMPARE(contentsOf(w.path("data/autosave/a.metro")), cut);
        w.press("dismiss");
        QVERIFY(!w.find("warning"));
    }

    void anUnwritableLibraryGivesOneQuietNoticeWhileItLasts()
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
        QCOMPARE(w.text("warning").count(u"cannot store your games"_s), 1);
        QVERIFY(w.dialogs().messages().isEmpty());
        QCOMPARE(std::count_if(speech.begin(), speech.end(),
                               [](const QVariantList &said) {
                                   return said[0].toString().contains(u"cannot store");
                               }),
                 1);

        QVERIFY(QFile::remove(w.path("data")));
        QTRY_VERIFY(!w.find("warning"));
        QCOMPARE(keptIn(w.home()).at(0).save, w.model().saved());
    }

    void twoWindowsKeepTheirOwnGames()
    {
        const QTemporaryDir home;
        const std::array games{randomGame(people(2), 1, 5), randomGame(people(3), 2, 6)};
        {
            TestWindow one(home.path());
            one.start({games[0]});
            TestWindow other(home.path());
            other.start({games[1]});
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
