#include "core/analysis/chance.h"
#include "core/analysis/coach.h"
#include "core/engine/computer.h"
#include "core/text/advice_text.h"
#include "core/text/languages.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace metro::test {

class AdviceTest : public QObject
{
    Q_OBJECT

    static StationSet linesNamedIn(const QString &text)
    {
        StationSet named;
        for (const Station station : allStations) {
            if (text.contains(u' ' + Narrator::stationName(station) + u' '))
                named.insert(station);
        }
        return named;
    }

    Languages m_languages;

private slots:
    void initTestCase() { m_languages.use(u"en"_s); }

    void chancesAddUpAndEndExactly()
    {
        for (int count = minPlayers; count <= maxPlayers; ++count) {
            const Chances open =
                chancesOf(randomGame(people(count), 1, 20).stateAtCursor().position());
            QCOMPARE(std::accumulate(open.begin(), open.begin() + count, 0.0), 1.0);
            QVERIFY(*std::min_element(open.begin(), open.begin() + count) > 0);

            const Position end = randomGame(people(count), 1).stateAtCursor().position();
            for (const Seat seat : end.seating().seats())
                QCOMPARE(chancesOf(end)[seat],
                         end.winners().contains(seat) ? 1.0 / end.winners().size() : 0.0);
        }
        QCOMPARE(chancesOf({700, 700, 600}, 3, 0), Chances({0.5, 0.5}));
        QCOMPARE(qRound(100 * chancesOf({1500, 1000}, 2, 5)[0]), 73);
    }

    void endingARivalsLineEarlyIsTheReason()
    {
        GameState state(2, {}, deckOf({"aaaa", "dada"}));
        state.play(place("aaaa", "B1"));
        const Advice advice = adviceFor(state.moverView(), place("dada", "B2"));
        QCOMPARE(keyLine(advice), 7);
        const Reason &reason = advice.effects.at(0);
        QCOMPARE(reason.worthAfter, 3);
        QVERIFY(!reason.isOwnLine && reason.worthBefore > 3);
    }

    void adviceTellsWhatSpeaksAgainstIt()
    {
        const Reason cut{{12, 1, {2, LineEnd::Open}, {3, LineEnd::AtStation}}, false, 11, 3, true};
        const Reason gift{
            {2, 1, {16, LineEnd::Open}, {17, LineEnd::AtCentre}}, false, 30, 34, false};
        QCOMPARE(AdviceText({{}, {u"Bram"_s, {}}}).advice({place("dada", "C8"), {gift, cut}}),
                 u"Lay the tile on C8. It cuts the Muette line (Bram) short, with 3 points instead "
                 u"of about 11. There is also a drawback. It takes the Chapelle line (Bram) to the "
                 u"central station for 34 points.");
    }

    void adviceNamesItsLinesAndEveryBigScore()
    {
        const SavedGame game = randomGame(people(2), 7);
        const AdviceText text(game.setup.players);
        int bigScores = 0;
        for (const Decision &decision : decisionsOf(game.initialState(), game.movesInForce())) {
            const Move move = chooseMove(decision.view, Level::Stop12, 1);
            const Advice advice = adviceFor(decision.view, move, decision.view.legalMoves()[0]);
            QCOMPARE(linesNamedIn(text.advice(advice)), advice.lines());
            if (move.isDraw)
                continue;
            for (const LineChange &line : lineChanges(decision.view.position, move)) {
                if (line.after.points() >= 12) {
                    ++bigScores;
                    QVERIFY(advice.lines().contains(line.station));
                }
            }
        }
        QVERIFY(bigScores > 0);
    }

    void adviceToDrawGivesTheOddsAndTheOtherMove()
    {
        SeatView view = randomGame(people(2), 3, 30).stateAtCursor().moverView();
        int fewest = tileCount;
        int most = 0;
        for (int design = 0; design < designCount; design += 3) {
            if (view.position.unlaidTiles()[design] == 0)
                continue;
            view.hand = Hand(Tile(design));
            const Advice advice = adviceFor(view, Move::draw());
            const DrawOdds odds = advice.odds.value();
            QCOMPARE(odds.unseen, 29);
            QVERIFY(odds.placement.tile == Tile(design) && !view.position.refusal(odds.placement));
            VERIFY_CONTAINS(AdviceText(people(2).players).advice(advice),
                            u"%1 of the 29"_s.arg(odds.better))
            fewest = std::min(fewest, odds.better);
            most = std::max(most, odds.better);
        }
        QVERIFY(fewest < 10 && most > 19);
    }

    void theCoachWarnsOfCostlyMovesOnly()
    {
        const SavedGame game = randomGame(people(2), 3, 40);
        const std::vector<Decision> decisions =
            decisionsOf(game.initialState(), game.movesInForce());
        for (const auto &[view, move] : std::span(decisions).last(20)) {
            const std::optional<Warning> warning = warningAbout(view, move);
            if (!warning || !warning->threat)
                continue;
            Position after = view.position;
            after.play(move);
            const Move &reply = warning->threat->move;
            QVERIFY(!after.refusal(reply) && after.unlaidTiles()[reply.tile.design()] > 0);
            const QString text = AdviceText(game.setup.players).warning(*warning);
            VERIFY_CONTAINS(text, Narrator::squareName(reply.square))
            QCOMPARE(linesNamedIn(text), warning->lines());
            QVERIFY(!warningAbout(view, warning->better));
            return;
        }
        QFAIL("Random play gave the coach nothing to say");
    }
};
METRO_SUITE(AdviceTest)

} // namespace metro::test

#include "advice_test.moc"
