#include "core/progress/exercise.h"
#include "core/storage/collection.h"
#include "core/storage/library/album.h"
#include "core/storage/library/people.h"
#include "core/text/lesson_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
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
    void everyLessonCanBePlayedAndTheLastStartsAGame()
    {
        const SavedGame game = randomGame(against(Level::Casual), 1, 10);
        TestWindow w(game);
        w.set("options/legalSquares");
        w.choose("tutorial");
        QVERIFY(!w.board().boardScene().overlay().legalSquares.empty());
        w.press("draw");
        VERIFY_CONTAINS(w.text("feedback"), u"no need to draw")
        const std::vector<Exercise> &lessons = Collection::exercises(Exercise::Course::Rules);
        QCOMPARE(lessons.size(), 7U);
        for (const Exercise &lesson : lessons) {
            const PublicTable &model = w.board().turn().table();
            const auto isRight = [&](const Move &move) {
                return lesson.accepts(model.position(), move);
            };
            w.playByMouse(placementWhere(w, std::not_fn(isRight)).value());
            QCOMPARE(w.text("feedback"), LessonText::of(lesson.goal()).help);
            QCOMPARE(model.cursor(), lesson.game().cursor);

            if (lesson.goal() == Exercise::Goal::Draw)
                w.press("draw");
            if (lesson.goal() == Exercise::Goal::TryShortLine)
                w.click((model.position().board().touching() - w.board().turn().legalSquares())
                            .first());
            else
                w.playByMouse(placementWhere(w, isRight).value());
            QCOMPARE(w.text("feedback"), LessonText::of(lesson.goal()).conclusion);
            w.key(Qt::Key_Return);
        }
        QCOMPARE(&w.board().turn(), &w.turn());
        QVERIFY(w.model().origin().kind == Origin::Kind::Ladder && w.turn().canAct());
        QCOMPARE(w.games().at(0).save.moves, game.moves);
        VERIFY_CONTAINS(LessonText::of(lessons.front().goal()).conclusion, u"cannot be turned")
        VERIFY_CONTAINS(LessonText::of(lessons.back().goal()).conclusion, u"The game ends when")
    }

    void theFirstStartOffersTheTutorial()
    {
        const QTemporaryDir home;
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        w.press("practice");
        w.key(Qt::Key_Return);
        QVERIFY(w.find("giveUp"));
        w.key(Qt::Key_Escape);
        QVERIFY(!w.find("giveUp") && w.find("rules1"));
    }

    /// The review must not call a mistake what the tutorial has just taught.
    void theReviewAgreesWithTheLessonsOnScoring()
    {
        int answers = 0;
        for (const Exercise &lesson : Collection::exercises(Exercise::Course::Rules)) {
            if (lesson.goal() != Exercise::Goal::FinishLine
                && lesson.goal() != Exercise::Goal::ReachCentre)
                continue;
            const SeatView view = lesson.game().stateAtCursor().moverView();
            for (const Move &move : view.legalMoves()) {
                if (lesson.accepts(view.position, move)) {
                    QVERIFY(gradeOf(judgeMove(view, move).loss) <= Grade::Good);
                    ++answers;
                }
            }
        }
        QCOMPARE(answers, 2);
    }

    void eachStrategyLessonHasThreePositionsThatTheEngineJudges()
    {
        const std::vector<Exercise> &exercises = Collection::exercises(Exercise::Course::Strategy);
        TestWindow w({}, {}, TestWindow::StaysHome);
        w.press("practice");
        w.press("strategy1");
        for (const Exercise &exercise : exercises) {
            const TurnController &turn = w.board().turn();
            const LessonText text = LessonText::of(exercise.goal());
            const LessonText first =
                LessonText::of(Collection::startOfLesson(exercise.goal()).goal());
            QVERIFY(text.title == first.title && text.task == first.task);
            QCOMPARE(std::ranges::count(exercises, exercise.lesson(), &Exercise::lesson), 3);
            QCOMPARE(w.find("lastTile") != nullptr, exercise.goal() == Exercise::Goal::CountTiles);
            const SeatView view = turn.knowledge();
            const std::vector<Option> ranking = judgeMove(view, view.legalMoves()[0]).ranking;
            const Move answer = ranking[0].move;
            QCOMPARE(answer.isDraw, exercise.goal() == Exercise::Goal::DrawPoorTile);

            w.playByMouse(ranking[1].move);
            QTRY_VERIFY_WITH_TIMEOUT(w.find("feedback"), 60'000);
            QVERIFY(w.text("feedback").endsWith(text.help));
            w.press("giveUp");
            QCOMPARE(turn.advice().value().move, answer);
            w.playByMouse(answer);
            QTRY_VERIFY_WITH_TIMEOUT(turn.table().cursor() > exercise.game().cursor, 60'000);
            if (answer.isDraw)
                w.click(turn.legalSquares().first());
            QCOMPARE(w.text("feedback"), u"Well done! "_s + text.conclusion);
            w.press("next");
        }
        w.settle();
        QCOMPARE(w.find("strategy6")->accessibleDescription(), u"Done");
        QVERIFY(w.find("rules1")->accessibleDescription().isEmpty());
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
        TestWindow w;
        const Person person = w.addPerson(u"Anna"_s);
        SavedGame game = gameOf({person, w.addPerson(u"Bo"_s)}, 1).save;
        --game.cursor;
        w.start({game});
        for (int ending = 0; ending < 2; ++ending) {
            w.playByMouse(game.moves.back());
            w.choose("undo");
        }
        w.choose("redo");
        const Career anna =
            w.library().ask([&](Database &db) { return library::careers(db).value(person.id); });
        QCOMPARE(QList({anna.games, anna.bestScore}), QList({1, w.position().score(0)}));
        QVERIFY(w.games().at(0).save.events.helped().empty());

        w.press("sameDealButton");
        QVERIFY(w.model().saved().deck == game.deck && w.model().saved().id != game.id);
        QCOMPARE(w.model().players()[1].name, u"Anna");
    }
};
METRO_SUITE(LearningTest)

} // namespace metro::test

#include "learning_test.moc"
