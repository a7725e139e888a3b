#include "core/analysis/sequel.h"
#include "core/engine/computer.h"
#include "core/text/habit_text.h"
#include "core/text/languages.h"
#include "core/text/story_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class StoryTest : public QObject
{
    Q_OBJECT

    Languages m_languages;

    /// Nothing but best moves, with seat 0's chance before each as given. The last one lasts.
    static Review reviewWithChances(const std::vector<double> &chances)
    {
        const SavedGame game = randomGame(people(2), 1, 30);
        Review review;
        for (const Decision &decision : decisionsOf(game.initialState(), game.movesInForce())) {
            const double first = chances[std::min(review.verdicts.size(), chances.size() - 1)];
            const double own = decision.view.position.turn() == 0 ? first : 1 - first;
            review.verdicts.push_back(
                {{{{decision.move, 0}}, 0, own, own}, decision, {decision.move}});
            review.chances.push_back({first, 1 - first});
        }
        review.chances.push_back(review.chances.back());
        return review;
    }

private slots:
    void initTestCase() { m_languages.use(u"en"_s); }

    void theBiggestSwingsAreTheTurningPoints()
    {
        std::vector<double> chances(8, 0.7);
        chances.resize(20, 0.3);
        chances.push_back(0.05);
        Review review = reviewWithChances(chances);
        Verdict &slip = review.verdicts[7];
        slip.loss = 9 * onePoint;
        slip.chanceAfter = slip.chance - 0.4;

        const std::vector<TurningPoint> points = turningPointsOf(review);
        QCOMPARE(points.size(), 2U);
        QVERIFY(points[0].move == 7 && points[0].cause == TurningPoint::Cause::Mistake);
        QVERIFY(points[1].move == 20 && points[1].cause != TurningPoint::Cause::Mistake);
        QCOMPARE(StoryText(people(2).players).summary(review),
                 u"Best chance since move %1: Player 2, now at 95%."_s.arg(slip.number()));
        QVERIFY(turningPointsOf(reviewWithChances({0.6})).empty());
    }

    void theYardstickRisesWithAccuracyAndWidensWithFewMoves()
    {
        const auto rangeFor = [](int choices, Worth loss) {
            return accuracyOf(std::vector<Worth>(choices, loss)).yardstick.value();
        };
        QCOMPARE(rangeFor(40, 0).highest, stopCount);
        QCOMPARE(rangeFor(40, 9 * onePoint).highest, 1);
        const Yardstick many = rangeFor(60, 150);
        const Yardstick few = rangeFor(15, 150);
        QVERIFY(few.lowest < many.lowest && many.lowest < many.highest
                && many.highest < few.highest);
        QCOMPARE(accuracyOf(std::vector<Worth>{0, 2 * onePoint}).share, 0.75);
        QVERIFY(!accuracyOf(std::vector<Worth>(5, 0)).yardstick);
    }

    void fewPuzzlesAreSolvedByDrawing()
    {
        Review review = reviewWithChances({0.5});
        for (int index = 0; index < std::ssize(review.verdicts); ++index) {
            Verdict &verdict = review.verdicts[index];
            const bool isForDrawing = index % 3 == 0;
            verdict.loss = (isForDrawing ? 9 : 5) * onePoint;
            verdict.ranking = {{Move::draw(), isForDrawing ? 0 : 4 * onePoint}};
        }
        const std::vector<int> moves = movesToRetry(review, 0);
        QCOMPARE(moves.size(), 8U);
        QCOMPARE(std::ranges::count_if(moves, [](int index) { return index % 3 == 0; }), 1);
    }

    void aSequelCanBePlayedWithADeckMadeFromItsMoves()
    {
        for (const Setup &setup : {people(2), people(5, {.rotation = true, .handSize = 3})}) {
            const SavedGame game = randomGame(setup, 2);
            const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.moves);
            for (const int index : {20, static_cast<int>(decisions.size()) - 3}) {
                const Verdict verdict = verdictOn(decisions[index], {.rollouts = 1});
                const std::vector<Move> sequel = sequelOf(verdict, verdict.best.move);
                QVERIFY(sequel.at(0) == verdict.best.move && sequel.size() > 1);
                std::vector<Move> moves(game.moves.begin(), game.moves.begin() + index);
                moves.insert(moves.end(), sequel.begin(), sequel.end());
                GameState state(setup.seating(), setup.rules,
                                deckAllowing(game.initialState().position(), moves));
                for (const Move &move : moves) {
                    QCOMPARE(state.refusal(move), std::nullopt);
                    state.play(move);
                }
            }
        }
    }

    void aPlayerWhoNeverDrawsIsToldSo()
    {
        std::vector<PastGame> games;
        for (const Seat seat : {0, 1}) {
            GameState state(2, {}, shuffledDeck(seat + 1));
            games.push_back({state, {}, seat});
            while (!state.position().isOver()) {
                const SeatView &view = state.moverView();
                games.back().moves.push_back(view.position.turn() == seat
                                                 ? Appraisal(view).bestPlacement(16)
                                                 : chooseMove(view, Level::Stop9, 1));
                state.play(games.back().moves.back());
            }
        }
        const Habit habit = costliestHabit(games, {.threads = 2}).value();
        QCOMPARE(habit.kind, Habit::Kind::DrawsTooRarely);
        QCOMPARE(habit.example.decision.move, games[habit.game].moves[habit.move]);
        QCOMPARE(habit.example.seat(), games[habit.game].seat);
        VERIFY_CONTAINS(AdviceText(people(2).players).explanation(habit.example), u"Better: Draw")
        QVERIFY(!costliestHabit({}));
    }

    void aHabitIsNamedAfterTheHarmDone()
    {
        GameState state(2, {}, deckOf({"aaaa", "aaaa", "dada"}));
        state.play(place("aaaa", "B1"));
        state.play(place("aaaa", "F8"));
        Verdict verdict{
            {{}, 3 * onePoint}, {state.moverView(), place("dada", "B2")}, {Move::draw()}};
        QCOMPARE(habitShownBy(verdict), Habit::Kind::CashesInEarly);
        verdict.decision.move = Move::draw();
        QCOMPARE(habitShownBy(verdict), Habit::Kind::DrawsTooOften);
        verdict.loss = onePoint;
        QVERIFY(!habitShownBy(verdict));
    }
};
METRO_SUITE(StoryTest)

} // namespace metro::test

#include "core/text/advice_text.h"
#include "story_test.moc"
