#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"

#include "core/storage/library/games.h"
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace metro::test {

class FileHandlingTest : public QObject
{
    Q_OBJECT

    SavedGame m_game = randomGame(people(2), 1, 10);

    static void playOneMove(TestWindow &w)
    {
        w.playByMouse(w.model().view(w.position().turn()).legalMoves().front());
    }

    /// Returns the file's path.
    QString openAndModify(TestWindow &w) const
    {
        QString path = put(w.path("games/game.metro"), SaveFormat::serialise(m_game));
        w.window().openFile(path);
        playOneMove(w);
        return path;
    }

private slots:
    void aGameResumesExactlyBetweenDrawAndPlacement()
    {
        TestWindow w(m_game);
        w.playByMouse(Move::draw());
        playOneMove(w);
        w.choose("undo");
        QVERIFY(w.model().isModified());
        const SavedGame saved = w.model().saved();
        w.dialogs().chooseFile(w.path("evening"));
        w.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!w.window().isWindowModified());
        VERIFY_CONTAINS(w.window().windowTitle(), u"evening.metro")

        w.start({randomGame(people(3), 1, 0)});
        w.dialogs().chooseFile(w.path("evening.metro"));
        w.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(w.model().saved(), saved);
        QVERIFY(w.position().hasDrawn() && w.action("redo").isEnabled());
    }

    void aFailedSaveLosesNothingEvenFromTheQuitPrompt()
    {
        SKIP_WITHOUT_FAULTS
        TestWindow w;
        const QString path = openAndModify(w);
        {
            const FullDisk full;
            w.dialogs().acknowledge();
            w.choose("save");
            w.dialogs().press(QMessageBox::Save);
            w.dialogs().acknowledge();
            w.choose("quit");
        }
        QCOMPARE(w.dialogs().messages().filter(u"Cannot write"_s).size(), 2);
        QCOMPARE(contentsOf(path), SaveFormat::serialise(m_game));
        QCOMPARE(QDir(w.path("games")).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(w.window().isVisible() && w.window().isWindowModified());

        QVERIFY(QDir(w.path("games")).removeRecursively());
        w.dialogs().acknowledge();
        w.choose("save");
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"folder does not exist")
    }

    void aReadOnlyFileStaysWhole()
    {
        SKIP_WITHOUT_FAULTS
        const OrdinaryUser user;
        TestWindow w;
        const QString path = openAndModify(w);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        w.dialogs().acknowledge();
        w.choose("save");
        VERIFY_CONTAINS(w.dialogs().messages().join(u' '), u"read-only")
        QCOMPARE(contentsOf(path), SaveFormat::serialise(m_game));
        QVERIFY(w.window().isWindowModified());
    }

    void aBadFileLeavesTheGameAlone()
    {
        TestWindow w;
        openAndModify(w);
        const SavedGame before = w.model().saved();
        QStringList paths{w.path("games")};
        for (const QByteArray &bytes :
             {""_ba, "{}"_ba, "[]"_ba, "\x89PNG"_ba, SaveFormat::serialise(m_game).first(500)})
            paths << put(w.path("bad") + QString::number(paths.size()), bytes);
        for (const QString &path : std::as_const(paths)) {
            w.dialogs().acknowledge();
            w.window().openFile(path);
            VERIFY_CONTAINS(w.dialogs().messages().last(),
                            u"Cannot open “%1”. It is"_s.arg(QDir::toNativeSeparators(path)))
            QCOMPARE(w.model().saved(), before);
        }
        QCOMPARE(w.dialogs().messages().size(), paths.size());
    }

    void aGameWithAnIllegalMoveOpensAsACopy()
    {
        TestWindow w;
        SavedGame broken = m_game;
        broken.moves[4] = place("aaaa", "D4");
        const QString path = put(w.path("broken.metro"), SaveFormat::serialise(broken));
        w.dialogs().confirm();
        w.window().openFile(path);
        VERIFY_CONTAINS(w.dialogs().messages().join(u' '), u"Move 5")
        QCOMPARE(w.model().moveCount(), 4);
        QVERIFY(w.session().document().filePath().isEmpty());
    }

    void closingDoesWhatEachButtonSays()
    {
        TestWindow w;
        const QString path = openAndModify(w);
        const SavedGame modified = w.model().saved();
        w.dialogs().press(QMessageBox::Cancel);
        QVERIFY(!w.window().close());
        w.dialogs().press(QMessageBox::Save);
        QVERIFY(w.window().close());
        QCOMPARE(SaveFormat::parse(contentsOf(path)), modified);

        w.window().show();
        playOneMove(w);
        w.dialogs().press(QMessageBox::Discard);
        QVERIFY(w.window().close());
        QCOMPARE(SaveFormat::parse(contentsOf(path)), modified);
        QVERIFY(w.library().ask(library::gamesOnTables).empty());
    }

    void aShutdownKeepsTheGameAndAsksNothing()
    {
        TestWindow w;
        openAndModify(w);
        w.window().prepareForShutdown();
        QVERIFY(w.window().close());
        QCOMPARE(w.library().ask(library::gamesOnTables).at(0).save.moves, w.model().saved().moves);
    }

    void cancellingTheFileDialogCancelsTheRest()
    {
        SKIP_WITHOUT_FAULTS
        TestWindow w(m_game);
        const FullDisk full;
        playOneMove(w);
        const SavedGame before = w.model().saved();
        // Only for want of a library do these ask about an unnamed game.
        for (const char *action : {"sameDeal", "quit"}) {
            w.dialogs().press(QMessageBox::Save);
            w.dialogs().cancel();
            w.choose(action);
            QVERIFY(w.dialogs().isDone() && w.window().isVisible());
            QCOMPARE(w.model().saved(), before);
        }
    }

    void theButtonThatDiscardsSaysSo()
    {
        TestWindow w;
        openAndModify(w);
        w.choose("fr");
        QString text;
        w.dialogs().expect([&](QDialog &dialog) {
            text = qobject_cast<QMessageBox *>(&dialog)->button(QMessageBox::Discard)->text();
            dialog.close();
        });
        w.choose("quit");
        QCOMPARE(text, u"&Ne pas enregistrer");
    }

    void aFilesNameMatchesItsTypeAndItsPlaceIsTold()
    {
        TestWindow w(m_game);
        w.dialogs().chooseFile(w.path("game 25.12"));
        w.choose("saveAs");
        QCOMPARE(SaveFormat::parse(contentsOf(w.path("game 25.12.metro"))), m_game);
        QCOMPARE(w.text("note").remove(u'\u200b'),
                 u"Saved as “game 25.12.metro” in "_s + QDir::toNativeSeparators(w.home()));

        w.choose("print");
        put(w.path("x.jpg.png"), "old");
        w.dialogs().chooseFile(w.path("x.jpg"));
        w.dialogs().confirm();
        w.press("savePicture");
        QVERIFY(contentsOf(w.path("x.jpg.png")).startsWith("\x89PNG"));
        VERIFY_CONTAINS(w.text("note"), u"x.jpg.png")

        // As in GTK's dialog, the name stays as it was when the filter changes.
        w.dialogs().expect([&](QDialog &dialog) {
            auto *files = qobject_cast<QFileDialog *>(&dialog);
            files->selectNameFilter(files->nameFilters().last());
            dialog.findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(w.path("y.png"));
            dialog.accept();
        });
        w.press("savePicture");
        QVERIFY(contentsOf(w.path("y.svg")).contains("<svg"));
    }

    void aFileThatChangedOnDiskIsNotOverwrittenUnasked()
    {
        TestWindow w;
        const QString path = put(openAndModify(w), "theirs");
        w.dialogs().press(QMessageBox::Cancel);
        w.choose("save");
        QCOMPARE(contentsOf(path), "theirs");
        w.dialogs().confirm();
        w.choose("save");
        QCOMPARE(SaveFormat::parse(contentsOf(path)), w.model().saved());
    }

    void anAwkwardPathWorksByDialogRecentListAndDrop()
    {
        TestWindow w(m_game);
        QVERIFY(QDir().mkpath(w.path("Métro été")));
        const QString path = w.path("Métro été/partie #1 & 2.metro");
        w.dialogs().chooseFile(path);
        w.choose("saveAs");

        w.start({randomGame(people(4), 1, 0)});
        auto *recent = w.window().findChild<QMenu *>(u"recent"_s);
        recent->popup({});
        recent->hide();
        VERIFY_CONTAINS(recent->actions().at(0)->text(), u"partie #1 && 2.metro")
        recent->actions().at(0)->trigger();
        QCOMPARE(w.model().saved(), m_game);

        w.start({randomGame(people(4), 1, 0)});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint overBoard(300, 300);
        QDragEnterEvent enter(overBoard, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(overBoard, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(w.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(w.window().windowHandle(), &drop);
        QTRY_COMPARE(w.session().document().filePath(), path);
    }
};
METRO_SUITE(FileHandlingTest)

} // namespace metro::test

#include "file_handling_test.moc"
