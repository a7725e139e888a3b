#include "core/analysis/review.h"
#include "core/engine/computer.h"
#include "core/engine/ladder.h"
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
        QCOMPARE(review.odds.back()[winner], 1);
        QCOMPARE(review.verdicts.back().chance, review.verdicts.back().seat() == winner ? 1 : 0);
        for (const Verdict &verdict : review.verdicts)
            QCOMPARE(verdict.decision.view.position.refusal(verdict.best.move), std::nullopt);
        // Random play throws away a point or more on most turns.
        QVERIFY(review.totalLoss(0) > 30 * onePoint);
        QVERIFY(review.strengths[0].elo < 500);
    }

    void aLeadIsWorthLessBetweenWeakPlayersAndSkillCounts()
    {
        const auto table = [](Level first, Level second) {
            return Strengths{Strength::of(first), Strength::of(second)};
        };
        Setup setup = people(2);
        setup.players[0].headStart = 20;
        const Position ahead(setup.seating());
        const double weak = Odds(ahead, table(Level::Stop3, Level::Stop3)).chanceOf(0);
        const double strong = Odds(ahead, table(Level::Stop14, Level::Stop14)).chanceOf(0);
        QVERIFY(0.55 < weak && weak + 0.08 < strong);
        const Odds outclassed(ahead, table(Level::Stop4, Level::Stop8));
        QVERIFY(outclassed.chanceOf(0) < 0.2 && outclassed.scores()[0] < outclassed.scores()[1]);
        // Nobody knows yet how well a stranger plays.
        const Strength eight = Strength::of(Level::Stop8);
        QVERIFY(Odds(Position(), {Strength(), eight}).chanceOf(0)
                > Odds(Position(), {Strength{Strength().elo, 0}, eight}).chanceOf(0));
    }

    void movesShowHowStrongSomebodyIs()
    {
        GameState state(2, {}, shuffledDeck(5));
        std::vector<Move> moves;
        while (!state.position().isOver()) {
            moves.push_back(chooseMove(
                state.moverView(), state.position().turn() == 0 ? Level::Stop3 : Level::Stop12, 1));
            state.play(moves.back());
        }
        const Strengths shown = strengthsAfter(Position(), moves, {});
        QVERIFY(std::abs(shown[0].elo - eloOf(Level::Stop3)) < 450
                && std::abs(shown[1].elo - eloOf(Level::Stop12)) < 450);
        QCOMPARE(strengthsAfter(Position(), moves, {Strength::of(Level::Stop16)})[0],
                 Strength::of(Level::Stop16));
    }

    void anOpenGameBetraysNoHiddenTile()
    {
        const SavedGame game = randomGame(people(3, {.handSize = 2}), 4, 9);
        const Review one = reviewOf(game, 1);
        const Review other = reviewOf(withOtherHiddenTiles(game), 3);
        QCOMPARE(one.luck, other.luck);
        QCOMPARE(one.odds, other.odds);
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
