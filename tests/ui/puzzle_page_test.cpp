#include "core/storage/collection.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/study/puzzle_page.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace metro::test {

class PuzzlePageTest : public QObject
{
    Q_OBJECT

    static const Puzzle &firstOf(Puzzle::Chapter chapter)
    {
        return *std::ranges::find(Collection::puzzles(), chapter, &Puzzle::chapter);
    }

    static const PuzzleModel &openPuzzle(TestWindow &w, const Puzzle &puzzle)
    {
        if (!w.find("solveNext")) {
            w.openPuzzles();
        }
        w.press(qPrintable(puzzle.id()));
        return w.find<PuzzlePage>()->model();
    }

    /// Plays the solver's move by mouse, and waits for any answer.
    static void playInPuzzle(TestWindow &w, const PuzzleModel &model, const Move &move)
    {
        const std::vector<Tile> &own = model.stage().own;
        const int before = model.cursor();
        if (!move.isDraw && !model.stage().drawn)
            w.press(
                qPrintable(u"ownTile%1"_s.arg(std::ranges::find(own, move.tile) - own.begin())));
        if (move.isDraw)
            w.press("draw");
        else
            w.click(move.square);
        QTRY_VERIFY(model.cursor() > before && !model.isComputersTurn());
    }

private slots:
    void theLastOfEachChapterIsSolvedByMouseAndTheGameComesBack()
    {
        const SavedGame game = randomGame(against(Level::Casual), 1, 10);
        TestWindow w(game);
        for (const Puzzle &puzzle : Collection::puzzles()) {
            if (&puzzle != &Collection::puzzles().back()
                && std::next(&puzzle)->chapter() == puzzle.chapter())
                continue;
            const PuzzleModel &model = openPuzzle(w, puzzle);
            while (!model.stage().isOver && !QTest::currentTestFailed())
                playInPuzzle(w, model, model.prospect().moves.front());
            VERIFY_CONTAINS(w.text("feedback"), u"Solved!")
            w.press("leave");
        }
        VERIFY_CONTAINS(w.text("solvedCount"), u"Solved: 9 of")
        QCOMPARE(w.model().saved(), game);
    }

    void hintsComeInStepsAndTheKeyboardIsEnough()
    {
        TestWindow w;
        const Puzzle &puzzle = firstOf(Puzzle::Chapter::Centre);
        const PuzzleModel &model = openPuzzle(w, puzzle);
        VERIFY_CONTAINS(w.heard(), w.text("task"))
        VERIFY_CONTAINS(w.text("instruction"), u"Pick a tile")
        w.key(Qt::Key_T);
        QCOMPARE(w.board().turn().tiles()[0], puzzle.tiles()[1]);

        w.key(Qt::Key_H);
        VERIFY_CONTAINS(w.text("feedback"), u"Finish the line")
        QVERIFY(!w.board().boardScene().litLines().empty() && !w.board().turn().advice());
        w.key(Qt::Key_H);
        QCOMPARE(w.board().turn().tiles()[0], puzzle.bestSequel({})[0].tile);
        QVERIFY(!w.board().turn().advice());
        for (const int presses : {1, 2}) {
            for (int press = 0; press < presses; ++press)
                w.key(Qt::Key_H);
            w.key(Qt::Key_Return);
        }
        QVERIFY(model.isSolved());
        w.settle();
        QCOMPARE(w.session().people().current().achievements.solved(puzzle.id()),
                 Solved::WithHints);
        w.key(Qt::Key_Return);
        QCOMPARE(w.text("caption"), u"Puzzle 2 of 16");
    }

    void aMissIsToldAndAnotherRouteIsAccepted()
    {
        TestWindow w;
        const Puzzle &puzzle = Collection::puzzles().front();
        const PuzzleModel &model = openPuzzle(w, puzzle);
        const std::vector<Move> stored = puzzle.bestSequel({});
        const SquareSet right(std::uint64_t{1} << stored[0].square
                              | std::uint64_t{1} << stored[1].square);
        w.click((w.board().turn().legalSquares() - right).first());
        w.press("puzzleHint");
        VERIFY_CONTAINS(w.text("feedback"), u"out of reach")
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(model.attempt().empty());
        for (int tile = 0; tile < 2; ++tile)
            w.click((w.board().turn().legalSquares() - right).first());
        VERIFY_CONTAINS(w.text("feedback"), u"better way")
        w.press("again");
        playInPuzzle(w, model, stored[1]);
        playInPuzzle(w, model, stored[0]);
        QVERIFY(w.find("next"));
    }

    void aTileCanBeDragged()
    {
        TestWindow w;
        const Puzzle &puzzle = Collection::puzzles().front();
        const PuzzleModel &model = openPuzzle(w, puzzle);
        QWidget *tile = w.find("ownTile1");
        const Square square = model.position().legalSquares(puzzle.tiles()[1]).first();
        QTest::mousePress(tile, Qt::LeftButton);
        QTest::mouseRelease(
            tile, Qt::LeftButton, {},
            tile->mapFromGlobal(w.board().mapToGlobal(w.board().rectOf(square).center())));
        QCOMPARE(model.moveAt(model.cursor() - 1), Move::place(puzzle.tiles()[1], square));
    }

    void progressIsEachPersonsOwnAndSkippingIsNone()
    {
        const QTemporaryDir home;
        {
            TestWindow w(home.path());
            w.addPerson(u"Anna"_s);
            const PuzzleModel &model = openPuzzle(w, Collection::puzzles().front());
            w.press("giveUp");
            for (const Move &move : Collection::puzzles()[1].bestSequel({}))
                playInPuzzle(w, model, move);
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        QCOMPARE(w.text("caption"), u"Puzzle 3 of 12");
        w.key(Qt::Key_Escape);
        QCOMPARE(w.find("chapter1")->accessibleDescription(), u"1 of 12");
        w.press("puzzles");
        w.find("build-001")->setFocus();
        w.key(Qt::Key_Right);
        VERIFY_CONTAINS(QApplication::focusWidget()->accessibleName(), u"Puzzle 2 of 12. Solved")
        w.key(Qt::Key_Escape);
        w.key(Qt::Key_Escape);
        VERIFY_CONTAINS(w.find("practice")->accessibleDescription(), u"First steps, puzzle 3")
        w.addPerson(u"Bo"_s);
        w.press("practice");
        QCOMPARE(w.find("chapter1")->accessibleDescription(), u"0 of 12");
    }

    void aPuzzleResumesAfterAQuitAndPlaysItsAnswerOut()
    {
        const Puzzle &puzzle = firstOf(Puzzle::Chapter::Loops);
        const std::vector<Move> answer = puzzle.bestSequel({});
        const QTemporaryDir home;
        {
            TestWindow w(home.path());
            playInPuzzle(w, openPuzzle(w, puzzle), answer[0]);
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        const PuzzleModel &model = w.find<PuzzlePage>()->model();
        QCOMPARE(model.attempt().size(), 1U);
        w.preferences().choose(settings::animation, "fast");
        for (const Move &move : std::span(answer).subspan(1))
            playInPuzzle(w, model, move);
        VERIFY_CONTAINS(w.text("feedback"), u"The idea was to send the ")
        const QSignalSpy replayed(&model, &PuzzleModel::movePlayed);
        QTRY_COMPARE_WITH_TIMEOUT(replayed.size(), std::ssize(answer), 60'000);
        QVERIFY(model.isSolved() && w.find("next")
                && w.board().boardScene().litLines().size() == 1);
        w.press("watch");
        QVERIFY(model.attempt().empty() && !w.board().turn().canAct() && w.find("next"));
    }

    void theLargestFitASmallScreenInFrench()
    {
        TestWindow w;
        w.resize(1024, 575);
        w.choose("fr");
        for (const Puzzle *puzzle :
             {&Collection::puzzles().back(), std::prev(&firstOf(Puzzle::Chapter::Terminus))}) {
            openPuzzle(w, *puzzle);
            w.press("puzzleHint");
            QCOMPARE(w.find<QScrollArea>()->verticalScrollBar()->maximum(), 0);
            QCOMPARE(w.find<QScrollArea>()->horizontalScrollBar()->maximum(), 0);
        }
        w.choose("en");
    }
};
METRO_SUITE(PuzzlePageTest)

} // namespace metro::test

#include "puzzle_page_test.moc"
