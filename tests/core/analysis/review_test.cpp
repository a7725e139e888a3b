#include "core/analysis/review.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class ReviewTest : public QObject
{
    Q_OBJECT

    static Review reviewOf(const SavedGame &game, int threads)
    {
        return reviewGame(decisionsOf(game.initialState(), game.movesInForce()),
                          {.threads = threads});
    }

private slots:
    void gradesFollowTheManual()
    {
        QCOMPARE(gradeOf(49), Grade::Best);
        QCOMPARE(gradeOf(50), Grade::Good);
        QCOMPARE(gradeOf(200), Grade::Inaccuracy);
        QCOMPARE(gradeOf(400), Grade::Mistake);
        QCOMPARE(gradeOf(800), Grade::Blunder);
    }

    void aWholeGameEndsAtItsTrueResult()
    {
        const SavedGame game = randomGame(people(2), 3);
        const Review review = reviewOf(game, 2);
        QCOMPARE(review.verdicts.size(), game.moves.size());
        const Seat winner = game.stateAtCursor().position().winners().first();
        QCOMPARE(review.chances.back()[winner], 1);
        QCOMPARE(review.verdicts.back().chanceAfter,
                 review.verdicts.back().seat() == winner ? 1 : 0);
        for (const Verdict &verdict : review.verdicts)
            QCOMPARE(verdict.decision.view.position.refusal(verdict.best.move), std::nullopt);
        // Random play throws away a point or more on most turns.
        QVERIFY(review.totalLoss(0) > 30 * onePoint);
        const std::vector<int> errors = review.errorsOf(0);
        QVERIFY(review.verdicts[errors.at(0)].loss >= review.verdicts[errors.at(1)].loss);
    }

    void anOpenGameBetraysNoHiddenTile()
    {
        const SavedGame game = randomGame(people(3, {.handSize = 2}), 4, 9);
        const Review one = reviewOf(game, 1);
        const Review other = reviewOf(withOtherHiddenTiles(game), 3);
        QCOMPARE(one.luck, other.luck);
        QCOMPARE(one.chances, other.chances);
        for (std::size_t index = 0; index < one.verdicts.size(); ++index) {
            QCOMPARE(one.verdicts[index].ranking, other.verdicts[index].ranking);
            QCOMPARE(one.verdicts[index].loss, other.verdicts[index].loss);
        }
    }

    void theLuckOfADrawAveragesOut()
    {
        SeatView view = randomGame(people(2), 3, 30).stateAtCursor().moverView();
        const TileCounts unseen = view.unseen();
        view.position.play(Move::draw());
        Worth sum = 0;
        Worth luckiest = 0;
        for (int design = 0; design < designCount; ++design) {
            if (unseen[design] == 0)
                continue;
            view.drawn = Tile(design);
            const Worth luck = reviewGame({{view, view.legalMoves().front()}}, {}).luck[0];
            sum += unseen[design] * luck;
            luckiest = std::max(luckiest, luck);
        }
        QVERIFY(luckiest > onePoint);
        QVERIFY(std::abs(sum) < onePoint);
    }
};
METRO_SUITE(ReviewTest)

} // namespace metro::test

#include "review_test.moc"
