#include "core/analysis/habit.h"
#include "core/analysis/sequel.h"
#include "core/engine/computer.h"
#include "core/text/advice_text.h"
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
            review.verdicts.push_back({{{{decision.move, 0}}}, decision, {decision.move}});
            review.odds.push_back({first, 1 - first});
        }
        review.odds.push_back(review.odds.back());
        return review;
    }

private slots:
    void initTestCase() { m_languages.use(u"en"_s); }

    void theBiggestSwingsAreTheTurningPoints()
    {
        // Each fall comes with a placement of seat 0, as it does in a real review.
        const Review flat = reviewWithChances({0.6});
        std::vector<int> own;
        for (int move = 0; const Verdict &verdict : flat.verdicts) {
            if (verdict.seat() == 0 && !verdict.decision.move.isDraw)
                own.push_back(move);
            ++move;
        }
        std::vector<double> chances(own[3] + 1, 0.7);
        chances.resize(own[8] + 1, 0.3);
        chances.push_back(0.05);
        Review review = reviewWithChances(chances);
        review.verdicts[own[3]].loss = 9 * onePoint;
        const std::vector<TurningPoint> points = turningPointsOf(review, 0);
        QCOMPARE(points.size(), 2U);
        QVERIFY(points[0].move == own[3] && points[0].cause == TurningPoint::Cause::Mistake);
        QVERIFY(points[1].move == own[8] && points[1].cause == TurningPoint::Cause::PoorTile);
        QCOMPARE(decisivePointOf(review, 0).value().move, own[3]);
        const StoryText text(review, against(Level::Stop3).players, 0);
        QCOMPARE(text.turningPoint(points[0]), u"The game turned on move 7, when you slipped. Your "
                                               u"chance of winning went from 70% to 30%.");
        QCOMPARE(StoryText(review, people(2).players, 1).summary(),
                 u"For Player 2, the chance of winning is 95%.");
        QVERIFY(turningPointsOf(flat, 0).empty() && !decisivePointOf(flat, 0));
    }

    void aLearnerHearsOfThreePlainMistakesAndIsPraisedOnlyForARealChoice()
    {
        const SavedGame game = randomGame(against(Level::Stop8), 4);
        Review review = reviewGame(decisionsOf(game.initialState(), game.moves), {.threads = 2});
        const std::vector<int> mistakes = keyMistakesOf(review, 0);
        QCOMPARE(mistakes.size(), 3U);
        QVERIFY(std::ranges::is_sorted(mistakes, std::greater(),
                                       [&](int move) { return review.verdicts[move].loss; }));
        for (const int move : mistakes) {
            const Verdict &verdict = review.verdicts[move];
            QVERIFY(verdict.seat() == 0 && faultOf(verdict).isPlain);
            const SquareGrades grades = squareGradesOf(verdict);
            SquareSet graded;
            for (Square square = 0; square < squareCount; ++square)
                graded |= SquareSet(grades[square] ? std::uint64_t{1} << square : 0);
            QCOMPARE(graded, verdict.decision.view.position.legalSquares(
                                 verdict.decision.view.playable()[0]));
            QVERIFY(verdict.best.move.isDraw || grades[verdict.best.move.square] == Grade::Best);
        }

        // Had every move been the best, some would be fine for a beginner, and none without a
        // choice.
        for (Verdict &verdict : review.verdicts) {
            verdict.decision.move = verdict.best.move;
            verdict.loss = 0;
        }
        review.strengths[0] = Strength::of(Level::Stop2);
        QVERIFY(review.verdicts[fineMoveOf(review, 0).value()].ranking[1].loss >= 2 * onePoint);
        QVERIFY(keyMistakesOf(review, 0).empty());
        for (Verdict &verdict : review.verdicts)
            verdict.ranking.resize(1);
        QVERIFY(!fineMoveOf(review, 0));
        QVERIFY(!StoryText::heading(review.verdicts[0]).contains(u"Best"));
    }

    void aTickedSquareIsNoMistakeAndACrossedOneIsNotGood()
    {
        const SavedGame game = randomGame(people(2), 4);
        const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.moves);
        const Decision &decision = decisions[48];
        const SquareGrades signs = squareGradesOf(verdictOn(decision));
        for (const Move &move : decision.view.legalMoves()) {
            if (move.isDraw)
                continue;
            const Grade sign = signs[move.square].value();
            const Grade grade = verdictOn({decision.view, move}).grade();
            QVERIFY(std::min(sign, grade) > Grade::Good || std::max(sign, grade) < Grade::Mistake);
        }
    }

    void practiceHasNoChanceTwiceAndAtMostOneDraw()
    {
        const SavedGame game = randomGame(people(2), 2);
        const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.moves);
        std::vector<Verdict> verdicts;
        for (const int move : clearMistakes({game.initialState(), game.moves, 0}, {.threads = 2})) {
            const Verdict verdict = verdictOn(decisions.at(move));
            QVERIFY(verdict.seat() == 0 && verdict.grade() >= Grade::Mistake);
            for (const Verdict &earlier : verdicts) {
                QVERIFY(!missTheSameChance(earlier, verdict));
                QVERIFY(!earlier.best.move.isDraw || !verdict.best.move.isDraw);
            }
            verdicts.push_back(verdict);
        }
        QCOMPARE(verdicts.size(), 3U);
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
        QCOMPARE(habit.kind, Fault::Kind::DrawsTooRarely);
        QCOMPARE(habit.example.decision.move, games[habit.game].moves[habit.move]);
        QCOMPARE(habit.example.seat(), games[habit.game].seat);
        VERIFY_CONTAINS(AdviceText(people(2).players).explanation(habit.example),
                        u"Drawing a tile was better.")
        QVERIFY(!costliestHabit({}));
    }

    void aHabitIsNamedAfterTheHarmDone()
    {
        GameState state(2, {}, deckOf({"aaaa", "aaaa", "dada"}));
        state.play(place("aaaa", "B1"));
        state.play(place("aaaa", "F8"));
        Verdict verdict{
            {{}, 3 * onePoint}, {state.moverView(), place("dada", "B2")}, {Move::draw()}};
        QCOMPARE(faultOf(verdict).kind, Fault::Kind::CashesInEarly);
        verdict.best.move = std::exchange(verdict.decision.move, Move::draw());
        QCOMPARE(faultOf(verdict).kind, Fault::Kind::DrawsTooOften);
        verdict.loss = onePoint;
        QVERIFY(!faultOf(verdict).kind);
    }
};
METRO_SUITE(StoryTest)

} // namespace metro::test

#include "story_test.moc"
