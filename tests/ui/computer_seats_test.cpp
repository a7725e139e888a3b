#include "core/engine/computer.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QThreadPool>

using namespace Qt::StringLiterals;

namespace metro::test {

class ComputerSeatsTest : public QObject
{
    Q_OBJECT

    /// A position in which the master has just begun to think.
    static SavedGame masterToMove() { return randomGame(against(Level::Master), 3, 11); }

    /// Until every search has ended and its move has come, if it is going to.
    static void letComputersFinish(TestWindow &w)
    {
        backgroundPool().waitForDone();
        w.catchUp();
        QTRY_VERIFY_WITH_TIMEOUT(!w.session().computers().isAtWork(), 120'000);
    }

private slots:
    void noLateMoveArrives_data()
    {
        QTest::addColumn<QByteArray>("interruption");
        for (const char *name : {"undo", "new", "open", "changePlayers", "quit"})
            QTest::newRow(name) << QByteArray(name);
    }
    void noLateMoveArrives()
    {
        QFETCH(QByteArray, interruption);
        TestWindow w(masterToMove());
        if (interruption == "new")
            w.dialogs().expect([](QDialog &dialog) { dialog.accept(); });
        if (interruption == "open")
            w.dialogs().chooseFile(
                put(w.path("other.metro"), SaveFormat::serialise(randomGame(people(2), 1, 1))));
        if (interruption == "changePlayers") {
            w.dialogs().expect([](QDialog &dialog) {
                dialog.findChild<QComboBox *>(u"kind1"_s)->setCurrentIndex(0);
                dialog.accept();
            });
        }
        // Should the master get its move in while a dialog is open, there is a question to answer.
        w.dialogs().answerAllOthers([](QDialog &dialog) {
            dynamic_cast<QMessageBox &>(dialog).button(QMessageBox::Discard)->click();
        });
        w.choose(interruption.constData());
        const SavedGame settled = w.model().saved();
        QVERIFY(interruption == "quit" ? !w.window().isVisible() : !w.model().isComputersTurn());
        letComputersFinish(w);
        QCOMPARE(w.model().saved(), settled);
    }

    void undoGoesBackToThePersonAndRedoLastsUntilANewMove()
    {
        const SavedGame game = randomGame(against(Level::Expert), 3, 11);
        TestWindow w(game);
        QTRY_VERIFY_WITH_TIMEOUT(w.turn().canAct(), 60'000);
        const SavedGame answered = w.model().saved();
        const SeatView view = game.stateAtCursor().moverView();
        QCOMPARE(answered.moves[game.cursor], chooseMove(view, Level::Expert, 0));

        w.choose("undo");
        QCOMPARE(w.position().tilesLaid(), 10);
        letComputersFinish(w);
        w.choose("redo");
        QCOMPARE(w.model().saved(), answered);
        w.choose("undo");
        w.click((w.turn().legalSquares() - view.position.board().occupied()).first());
        QVERIFY(!w.action("redo").isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(w.position().tilesLaid() == 12, 60'000);
    }

    void itWaitsRatherThanWipeOutRedoAndTakesNoClicks()
    {
        SavedGame game = randomGame(against(Level::Casual), 3, 20);
        game.cursor = randomGame(against(Level::Casual), 3, 11).cursor;
        TestWindow w(game);
        w.click(w.position().board().touching().first());
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Down, Qt::Key_Return, Qt::Key_D, Qt::Key_H})
            w.key(key);
        letComputersFinish(w);
        QCOMPARE(w.model().saved(), game);
        w.press("pause");
        QTRY_VERIFY(w.position().tilesLaid() == 12);
    }

    void aTableOfComputersCanBeWatchedAndPaused()
    {
        TestWindow w(randomGame({Players(4, {{}, Level::Skilled}), {}}, 1, 40));
        QTRY_VERIFY(w.position().tilesLaid() > 41);
        w.press("pause");
        const int cursor = w.model().cursor();
        letComputersFinish(w);
        QCOMPARE(w.model().cursor(), cursor);
        w.key(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(w.find("resultTitle"), 60'000);
        QCOMPARE(w.games().back().origin.kind, Origin::Kind::Free);
    }

    void aHintShowsAMoveWithItsReason()
    {
        TestWindow w(randomGame(against(Level::Casual), 2, 58));
        w.key(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(w.turn().advice().has_value(), 60'000);
        const Move move = w.turn().advice().value().move;
        QCOMPARE(w.board().boardScene().overlay().recommended, move.square);
        VERIFY_CONTAINS(w.text("hintWords"), u"Hint: Lay the tile on")
        QCOMPARE(w.model().saved().events.helped(), SeatSet(1));
        w.key(Qt::Key_Return);
        QCOMPARE(w.model().moveAt(randomGame(against(Level::Casual), 2, 58).cursor), move);
    }
};
METRO_SUITE(ComputerSeatsTest)

} // namespace metro::test

#include "computer_seats_test.moc"
