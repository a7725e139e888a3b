#include "core/text/advice_text.h"
#include "core/text/habit_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/study/mistake_page.h"
#include "ui/study/review_page.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class ReviewPageTest : public QObject
{
    Q_OBJECT

    static const Review &openReview(TestWindow &w)
    {
        w.choose("review");
        if (!QTest::qWaitFor([&] { return w.find("allMoves") != nullptr; }, 300'000))
            qFatal("The review did not end");
        w.settle();
        return w.find<ReviewPage>()->review();
    }

    static int cursorOf(TestWindow &w) { return w.board().turn().table().cursor(); }

    static void checkTheSummary(TestWindow &w, const Review &review)
    {
        VERIFY_CONTAINS(w.text("story"), u"You ")
        VERIFY_CONTAINS(w.text("tip"), u"For next time.")
        VERIFY_CONTAINS(
            w.text("tip"),
            HabitText::tip(faultOf(review.verdicts[keyMistakesOf(review, 0).at(0)]).kind.value()))
        QVERIFY(!w.find<ReviewGraph>());
        const std::vector<int> mistakes = keyMistakesOf(review, 0);
        QCOMPARE(cursorOf(w), mistakes.at(0));
        QTest::mouseClick(w.find("keyMove3"), Qt::LeftButton);
        QCOMPARE(cursorOf(w), mistakes.at(2));
        w.find("retry")->setFocus();
        w.key(Qt::Key_Up);
        QCOMPARE(cursorOf(w), mistakes.at(1));
        w.find("keyMove1")->setFocus();
        w.key(Qt::Key_Tab);
        const Verdict &second = review.verdicts[mistakes[1]];
        QCOMPARE(w.board().turn().playedInstead(), second.decision.move);
        QVERIFY(w.board().boardScene().overlay().grades == squareGradesOf(second));
        VERIFY_CONTAINS(w.board().describe(second.bestPlacement().value().square), u"move.")
        VERIFY_CONTAINS(w.find("keyMove2")->accessibleName(), u" was better.")
        w.press("lesson");
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Position 1 of 3")
        w.key(Qt::Key_Escape);
    }

    static void checkAllMoves(TestWindow &w, const Review &review)
    {
        w.press("allMoves");
        VERIFY_CONTAINS(w.text("accuracy0"), u"like level")
        w.press("turningPoint");
        const int turn = turningPointsOf(review, 0).at(0).move;
        QCOMPARE(cursorOf(w), turn);
        VERIFY_CONTAINS(w.text("odds"),
                        u"from %1 to %2"_s.arg(AdviceText::percent(review.odds[turn][0]),
                                               AdviceText::percent(review.odds[turn + 1][0])))

        QTest::mouseClick(w.find<ReviewGraph>(), Qt::LeftButton, {}, {2, 20});
        w.settle();
        const QRect buttons = w.find("next")->geometry();
        int drawQuestions = 0;
        for (const Verdict &verdict : std::span(review.verdicts).first(30)) {
            QCOMPARE(w.board().turn().table().position(), verdict.decision.view.position);
            const Advice advice = w.board().turn().advice().value();
            for (const Station station : allStations)
                QCOMPARE(
                    w.text("explanation").contains(u' ' + Narrator::stationName(station) + u' '),
                    advice.lines().contains(station));
            const bool isAboutDrawing = verdict.decision.move.isDraw || advice.move.isDraw;
            QCOMPARE(w.find("drawTiles") != nullptr, isAboutDrawing);
            QCOMPARE(w.find("heldTile") != nullptr, isAboutDrawing);
            drawQuestions += isAboutDrawing ? 1 : 0;
            w.press("next");
            w.settle();
            QCOMPARE(w.find("next")->geometry(), buttons);
        }
        QVERIFY(drawQuestions > 0);
    }

    static void checkAMistake(TestWindow &w, const Review &review)
    {
        w.press("nextMistake");
        const int index = cursorOf(w);
        const Verdict &verdict = review.verdicts[index];
        QVERIFY(verdict.seat() == 0 && verdict.grade() >= Grade::Mistake);
        VERIFY_CONTAINS(w.text("explanation"), u" was better.")
        QCOMPARE(w.board().turn().playedInstead(), verdict.decision.move);
        w.press("rank2");
        QCOMPARE(w.board().turn().advice().value().move, verdict.ranking[1].move);
        w.press("rank1");

        w.press("playOut");
        QCOMPARE(w.board().turn().advice().value().move, verdict.best.move);
        while (w.find("next")->isEnabled())
            w.press("next");
        QVERIFY(cursorOf(w) > index + 1);
        VERIFY_CONTAINS(w.text("step"), u"Chance of winning for Anna")
        w.press("leave");

        w.press("try");
        for (const Option &option : {verdict.ranking.back(), verdict.ranking.front()}) {
            w.playByMouse(option.move);
            QTRY_VERIFY(w.find("next"));
            VERIFY_CONTAINS(w.text("feedback"), AdviceText::grade(option.loss))
            w.press("next");
            QVERIFY(cursorOf(w) == index && !w.board().turn().advice());
        }
        w.press("leave");
    }

    static void checkTheRetry(TestWindow &w, const Review &review)
    {
        const std::vector<int> mistakes = keyMistakesOf(review, 0);
        const Verdict &first = review.verdicts[mistakes[0]];
        w.press("retry");
        QVERIFY(!w.board().turn().advice() && !w.find("giveUp"));
        w.playByMouse(first.decision.move);
        QTRY_VERIFY_WITH_TIMEOUT(w.find("giveUp"), 120'000);
        VERIFY_CONTAINS(w.text("feedback"), u"Try again")
        // Between the grade and "Try again" stands the harm done, or a nudge.
        QCOMPARE(w.text("feedback").count(QRegularExpression(u"[.?]"_s)), 3);
        QVERIFY(!w.board().turn().advice());
        w.press("giveUp");
        QCOMPARE(w.board().turn().advice().value().move, first.best.move);

        // It goes on where it was left.
        w.press("leave");
        w.press("retry");
        QCOMPARE(cursorOf(w), mistakes[1]);
        w.playByMouse(review.verdicts[mistakes[1]].best.move);
        QTRY_VERIFY_WITH_TIMEOUT(w.find("next"), 120'000);
        VERIFY_CONTAINS(
            w.text("feedback"),
            u"Well done! "_s
                + AdviceText(w.model().players()).why(review.verdicts[mistakes[1]].best))
        w.key(Qt::Key_Escape);
    }

private slots:
    /// One review serves all four, since it is slow under the sanitizers.
    void aReviewTellsTheStoryAndLeavesTheGameAlone()
    {
        const SavedGame game = randomGame(against(Level::Casual), 4);
        TestWindow w(game);
        const Review &review = openReview(w);
        checkTheSummary(w, review);
        checkAllMoves(w, review);
        checkAMistake(w, review);
        checkTheRetry(w, review);
        w.press("leave");
        QVERIFY(w.find("resultTitle"));
        QCOMPARE(w.model().saved(), game);
    }

    void whoeverTookAHintGetsNoPraise()
    {
        SavedGame game = randomGame(against(Level::Stop8), 4, 30);
        Review review = reviewGame(decisionsOf(game.initialState(), game.moves), {.threads = 2});
        for (Verdict &verdict : review.verdicts) {
            verdict.decision.move = verdict.best.move;
            verdict.loss = 0;
        }
        review.strengths[0] = Strength::of(Level::Stop2);
        for (const std::size_t praised : {1U, 0U}) {
            SummaryCard card(review, game);
            card.setReader(0);
            QCOMPARE(card.moves().size(), praised);
            game.events.add(Event::Hint, 0);
        }
    }

    void itOpensOnAGivenMove()
    {
        const SavedGame game = randomGame(people(2), 1, 3);
        TestWindow w(game);
        ReviewPage page(game, {}, w.preferences(), {.step = 2});
        QTRY_VERIFY_WITH_TIMEOUT(!page.review().verdicts.empty(), 300'000);
        QCOMPARE(page.turn().table().cursor(), 2);
    }

    void eachWayOfLayingATileOnOneSquareIsToldApart()
    {
        TestWindow w(randomGame(people(2, {.rotation = true, .handSize = 2}), 2, 6));
        const Review &review = openReview(w);
        w.press("allMoves");
        w.key(Qt::Key_Home);
        int sharedSquares = 0;
        for (const Verdict &verdict : review.verdicts) {
            QStringList names;
            SquareSet squares;
            for (int rank = 0; rank < std::min<int>(4, std::ssize(verdict.ranking)); ++rank) {
                names << w.find(qPrintable(u"rank%1"_s.arg(rank + 1)))
                             ->accessibleName()
                             .section(u',', 0, 0);
                squares.insert(verdict.ranking[rank].move.square);
            }
            sharedSquares += squares.size() < names.size() ? 1 : 0;
            QCOMPARE(names.removeDuplicates(), 0);
            w.key(Qt::Key_Right);
        }
        QVERIFY(sharedSquares > 0);
    }

    void aReviewAndARetryComeBackAfterAQuit()
    {
        const QTemporaryDir home;
        Position left;
        {
            TestWindow w(home.path());
            w.start({randomGame(against(Level::Stop3), 4, 24)});
            openReview(w);
            w.press("allMoves");
            w.key(Qt::Key_Home);
            w.key(Qt::Key_Right);
        }
        {
            TestWindow w(home.path(), {}, TestWindow::StaysHome);
            QTRY_VERIFY_WITH_TIMEOUT(w.find<ReviewGraph>(), 120'000);
            QCOMPARE(cursorOf(w), 1);
            w.press("retry");
            w.playByMouse(w.find<MistakePage>()->mistake().played());
            QTRY_VERIFY_WITH_TIMEOUT(w.find("giveUp"), 120'000);
            w.press("giveUp");
            w.press("next");
            left = w.board().turn().table().position();
        }
        {
            TestWindow w(home.path(), {}, TestWindow::StaysHome);
            QTRY_VERIFY_WITH_TIMEOUT(w.find<MistakePage>(), 120'000);
            QCOMPARE(w.board().turn().table().position(), left);
            w.key(Qt::Key_Escape);
            w.press("leave");
        }
        QVERIFY(!TestWindow(home.path(), {}, TestWindow::StaysHome).find<ReviewPage>());
    }

    void hiddenTilesChangeNothingThatItShows()
    {
        const auto everythingShown = [](const SavedGame &game) {
            TestWindow w(game);
            w.heard();
            const Review &review = openReview(w);
            std::pair<QList<QImage>, QStringList> shown;
            const auto look = [&] {
                w.settle();
                shown.first << w.screen();
                shown.second << w.allTexts() << w.heard();
            };
            look();
            w.press("allMoves");
            w.key(Qt::Key_Home);
            for (std::size_t move = 0; move < review.verdicts.size(); ++move) {
                look();
                w.key(Qt::Key_Right);
            }
            shown.second << (w.find("try")->isEnabled() || w.find("retry") ? u"hand"_s : QString());
            w.press("playOut");
            for (look(); w.find("next")->isEnabled(); look())
                w.press("next");
            return shown;
        };
        const SavedGame game = randomGame(people(2, {.handSize = 2}), 4, 5);
        const auto one = everythingShown(game);
        const auto other = everythingShown(withOtherHiddenTiles(game));
        QCOMPARE(one.second, other.second);
        QVERIFY(one.first == other.first && !one.second.contains(u"hand"));
    }
};
METRO_SUITE(ReviewPageTest)

} // namespace metro::test

#include "review_page_test.moc"
