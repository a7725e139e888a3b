#include "core/progress/lesson.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/study/review_page.h"

#include <QAbstractButton>
#include <QSemaphore>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace metro::test {

class LearningTest : public QObject
{
    Q_OBJECT

    /// The first legal placement on the board that is shown for which @p test holds.
    static std::optional<Move> placementWhere(TestWindow &w,
                                              const std::function<bool(const Move &)> &test)
    {
        for (const Move &move : w.board().turn().knowledge().legalMoves()) {
            if (!move.isDraw && test(move))
                return move;
        }
        return std::nullopt;
    }

private slots:
    void everyLessonCanBePlayedAndTheGameComesBack()
    {
        const SavedGame game = randomGame(against(Level::Casual), 1, 10);
        TestWindow w(game);
        w.choose("options/legalSquares");
        w.choose("tutorial");
        QVERIFY(!w.board().boardScene().overlay().legalSquares.empty());
        w.press("draw");
        VERIFY_CONTAINS(w.text("feedback"), u"no need to draw")
        const std::vector<Lesson> lessons = Lesson::all();
        QCOMPARE(lessons.size(), 7U);
        for (const Lesson &lesson : lessons) {
            const PublicTable &model = w.board().turn().table();
            const auto isRight = [&](const Move &move) {
                return lesson.accepts(model.position(), move);
            };
            w.playByMouse(placementWhere(w, std::not_fn(isRight)).value());
            QCOMPARE(w.text("feedback"), lesson.help());
            QCOMPARE(model.cursor(), lesson.game().cursor);

            if (lesson.goal() == Lesson::Goal::Draw)
                w.press("draw");
            if (lesson.goal() == Lesson::Goal::TryShortLine)
                w.click((model.position().board().touching() - w.board().turn().legalSquares())
                            .first());
            else
                w.playByMouse(placementWhere(w, isRight).value());
            QCOMPARE(w.text("feedback"), lesson.conclusion());
            w.key(Qt::Key_Return);
        }
        QCOMPARE(&w.board().turn(), &w.turn());
        QCOMPARE(w.model().saved(), game);
    }

    void theFirstStartOffersTheTutorial()
    {
        const QTemporaryDir home;
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        w.press("learn");
        QVERIFY(w.find("giveUp"));
        w.key(Qt::Key_Escape);
        QVERIFY(!w.find("giveUp"));
    }

    void aReviewCanBeCancelled()
    {
        TestWindow w(randomGame(people(2), 4));
        // With the pool's only thread taken, the review cannot end before it is cancelled.
        QThreadPool &pool = backgroundPool();
        const auto restore =
            qScopeGuard([&pool, usual = pool.maxThreadCount()] { pool.setMaxThreadCount(usual); });
        pool.setMaxThreadCount(1);
        QSemaphore gate;
        pool.start([&gate] { gate.acquire(); });
        w.key(Qt::Key_R, Qt::ControlModifier);
        const QFuture<Review> work = w.find<ReviewPage>()->work();
        w.press("cancel");
        gate.release();
        pool.waitForDone();
        QVERIFY(work.isCanceled());
        QCOMPARE(work.progressValue(), 0);
        QVERIFY(w.find("resultTitle") && !w.window().findChild<ReviewPage *>());
    }

    void theRecordCountsAGameOnce()
    {
        Setup setup = people(2);
        setup.players[0].name = u"Anna"_s;
        SavedGame game = randomGame(setup, 1);
        --game.cursor;
        TestWindow w(game);
        for (int ending = 0; ending < 2; ++ending) {
            w.playByMouse(game.moves.back());
            w.choose("undo");
        }
        w.choose("redo");
        QTRY_VERIFY(!w.session().people().isLoading());
        const Career anna = w.session().people().careerOf(u"Anna"_s);
        QCOMPARE(QList({anna.games, anna.assistedGames, anna.bestScore}),
                 QList({1, 0, w.position().score(0)}));

        w.press("sameDealButton");
        QVERIFY(w.model().saved().deck == game.deck && w.model().saved().id != game.id);
        QCOMPARE(w.model().players()[1].name, u"Anna");
    }
};
METRO_SUITE(LearningTest)

} // namespace metro::test

#include "learning_test.moc"
