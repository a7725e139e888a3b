#include "core/text/advice_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/study/retry_page.h"
#include "ui/study/review_page.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class ReviewPageTest : public QObject
{
    Q_OBJECT

    static const Review &openReview(TestWindow &w)
    {
        w.choose("review");
        if (!QTest::qWaitFor([&] { return w.find("verdict") != nullptr; }, 300'000))
            qFatal("The review did not end");
        w.settle();
        return w.find<ReviewPage>()->review();
    }

    static int cursorOf(TestWindow &w) { return w.board().turn().table().cursor(); }

    static void checkTheStory(TestWindow &w, const Review &review)
    {
        QVERIFY(review.verdicts[cursorOf(w)].grade() == Grade::Best
                && review.verdicts[cursorOf(w)].seat() == 0);
        VERIFY_CONTAINS(w.text("remark"), u"Well done, Anna")
        VERIFY_CONTAINS(w.text("story"), u"From move ")
        VERIFY_CONTAINS(w.text("accuracy0"), u"like level")
        w.press("turningPoint");
        QCOMPARE(cursorOf(w), turningPointsOf(review).at(0).move);

        QTest::mouseClick(w.find<ReviewGraph>(), Qt::LeftButton, {}, {2, 20});
        const QRect buttons = w.find("next")->geometry();
        for (const Verdict &verdict : std::span(review.verdicts).first(30)) {
            QCOMPARE(w.board().turn().table().position(), verdict.decision.view.position);
            const QString text =
                w.text("explanation") + (w.find("fault") ? w.text("fault") : QString());
            for (const Station station : allStations) {
                QCOMPARE(text.contains(u' ' + Narrator::stationName(station) + u' '),
                         w.board().turn().advice().value().lines().contains(station));
            }
            w.press("next");
            w.settle();
            QCOMPARE(w.find("next")->geometry(), buttons);
        }
    }

    static void checkAMistake(TestWindow &w, const Review &review)
    {
        w.press("nextMistake");
        const int index = cursorOf(w);
        const Verdict &verdict = review.verdicts[index];
        QVERIFY(verdict.seat() == 0 && verdict.grade() >= Grade::Mistake);
        VERIFY_CONTAINS(w.text("otherMove"), u"Better move: ")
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

    static void checkThePuzzles(TestWindow &w)
    {
        w.press("retry");
        const RetryPage &retry = *w.find<RetryPage>();
        QVERIFY(!w.board().turn().advice() && !w.find("giveUp"));
        w.playByMouse(retry.puzzle().decision.move);
        QTRY_VERIFY(w.find("giveUp"));
        VERIFY_CONTAINS(w.text("feedback"), u"Try again")
        QVERIFY(!w.board().turn().advice());
        w.press("giveUp");
        QCOMPARE(w.board().turn().advice().value().move, retry.puzzle().best.move);
        w.press("next");
        while (gradeOf(retry.puzzle().ranking[1].loss) > Grade::Good) {
            w.playByMouse(retry.puzzle().best.move);
            QTRY_VERIFY(w.find("next"));
            VERIFY_CONTAINS(w.text("feedback"), u"choice too")
            w.press("next");
        }

        const Verdict puzzle = retry.puzzle();
        w.press("leave");
        w.press("retry");
        QCOMPARE(w.board().turn().table().position(), puzzle.decision.view.position);
        w.playByMouse(puzzle.ranking[1].move);
        QTRY_VERIFY(w.find("next"));
        VERIFY_CONTAINS(w.text("feedback"), u"about as good")
        QCOMPARE(w.board().turn().advice().value().move, puzzle.best.move);
        QCOMPARE(w.board().turn().playedInstead(), puzzle.ranking[1].move);
        w.key(Qt::Key_Escape);
    }

private slots:
    /// One review serves all three, since it is slow under the sanitizers.
    void aReviewTellsTheStoryAndLeavesTheGameAlone()
    {
        const SavedGame game = randomGame(against(Level::Casual), 4);
        TestWindow w(game);
        const Review &review = openReview(w);
        checkTheStory(w, review);
        checkAMistake(w, review);
        checkThePuzzles(w);
        w.press("leave");
        QVERIFY(w.find("resultTitle"));
        QCOMPARE(w.model().saved(), game);
    }

    void itOpensOnAGivenMove()
    {
        const SavedGame game = randomGame(people(2), 1, 3);
        TestWindow w(game);
        ReviewPage page(game, w.preferences(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(!page.review().verdicts.empty(), 300'000);
        QCOMPARE(page.turn().table().cursor(), 2);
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
