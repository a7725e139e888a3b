#include "core/analysis/chance.h"
#include "core/analysis/coach.h"
#include "core/engine/computer.h"
#include "core/rules/deck.h"
#include "core/text/advice_text.h"
#include "core/text/languages.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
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

    /// Reads nothing but the English words and their figures. A sentence about "The tile on…" is
    /// about a fault, and any other is to speak for a move.
    static bool contradictsItself(const QString &words, const QString &mover)
    {
        static const QRegularExpression count(
            uR"((\d+) of the (\d+) unseen tiles would (do|gain))"_s);
        static const QRegularExpression line(
            uR"((It|The tile on \w+(?: \(.*?\))?) (\w+) [\w ]*the \S+ line \((.*?)\)\D*(\d+) points?(?: instead of \D*(\d+))?)"_s);
        if (words.count(u'.') > 2)
            return true;
        if (const auto tiles = count.match(words); tiles.hasMatch()) {
            const int better = tiles.captured(1).toInt();
            return tiles.captured(3) == u"do" ? 2 * better <= tiles.captured(2).toInt()
                                              : better == 0;
        }
        const auto effect = line.match(words);
        if (!effect.hasMatch())
            return words.contains(u" line (");
        const bool isCompared = !effect.captured(5).isEmpty();
        const int change = isCompared ? effect.captured(4).toInt() - effect.captured(5).toInt() : 1;
        const bool verbRises =
            !isCompared || effect.captured(2) == u"lengthens" || effect.captured(2) == u"opens";
        const bool helps = (change > 0) == (effect.captured(3) == mover);
        return change == 0 || verbRises != (change > 0) || helps != (effect.captured(1) == u"It");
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
        const Reason reason = advice.reason.value();
        QCOMPARE(reason.line.station, 7);
        QCOMPARE(reason.pointsAfter, 3);
        QVERIFY(!reason.isOwnLine && reason.pointsBefore > 3);
    }

    void adviceGivesOneReasonAndSaysYoursToALonePerson()
    {
        const Reason cut{{12, 1, {2, LineEnd::Open}, {3, LineEnd::AtStation}}, false, 11, 3, true};
        QCOMPARE(AdviceText({{}, {u"Bram"_s, {}}}).advice({place("dada", "C8", 1), cut}),
                 u"Lay the tile on C8 (turned 90°). It cuts the Muette line (Bram) short, with 3 "
                 u"points instead of about 11.");
        VERIFY_CONTAINS(AdviceText({{{}, Level::Stop3}, {u"Bram"_s, {}}}).effect(cut),
                        u"Muette line (yours)")
    }

    void yourTeamIsThatOfALonePersonWhoeverMoves()
    {
        Players players{
            {}, {u"Bram"_s, Level::Stop3}, {u"Cleo"_s, Level::Stop3}, {u"Dirk"_s, Level::Stop3}};
        for (Seat seat = 0; seat < 4; ++seat)
            players[seat].team = seat % 2;
        const AdviceText text(players);
        Reason reason{{12, 3, {2, LineEnd::Open}, {3, LineEnd::Open}}, true, 3, 11, true};
        QVERIFY(!text.effect(reason).contains(u"your team"));
        reason.line.owner = 2;
        reason.isOwnLine = false;
        VERIFY_CONTAINS(text.effect(reason), u", your team)")
    }

    /// `./dev judgement advice` sets METRO_REVIEWED_GAMES to 200.
    void noAdviceContradictsItsReason()
    {
        const int games = numberFromEnvironment("METRO_REVIEWED_GAMES", 1);
        int explanations = 0;
        QStringList faulty;
        for (int number = 0; number < games; ++number) {
            const Setup setup = people(number % 10 == 9 ? 4 : 2, {.rotation = number % 10 == 8});
            GameState state(setup.seating(), setup.rules, shuffledDeck(1000 + number));
            std::vector<Decision> decisions;
            while (!state.position().isOver()) {
                const Level level = stopAt(1 + (number + 4 * state.position().turn() + 2) % 13);
                decisions.push_back(
                    {state.moverView(), chooseMove(state.moverView(), level, number)});
                state.play(decisions.back().move);
            }
            const AdviceText text(setup.players);
            for (const Verdict &verdict : reviewGame(decisions, {.threads = 2}).verdicts) {
                const QString mover = Narrator(setup.players).name(verdict.seat());
                const QString advice = text.advice(verdict.best);
                QCOMPARE(linesNamedIn(advice), verdict.best.lines());
                for (const QString &words : {advice, text.explanation(verdict)}) {
                    if (contradictsItself(words, mover))
                        faulty << mover + u": "_s + words;
                }
                ++explanations;
            }
        }
        qInfo("%d moves explained in %d games", explanations, games);
        QVERIFY2(faulty.isEmpty(), qPrintable(faulty.join(u'\n')));
        QVERIFY(explanations > 50 * games);
    }

    void theCheckOfAdviceFindsContradictions()
    {
        for (
            const QString &words :
            {u"Draw a tile. 0 of the 35 unseen tiles would do better now."_s,
             u"A draw was better. 0 of the 9 unseen tiles would gain more than the others would lose."_s,
             u"It lengthens the Ivry line (Bo), for about 9 points instead of 4."_s,
             u"It lengthens the Ivry line (Al), for about 4 points instead of 9."_s,
             u"The tile on C4 cuts the Ivry line (Bo) short, with 2 points instead of about 9."_s,
             u"It takes the Ivry line (Bo) to the central station for 20 points."_s,
             u"One. Two. Three."_s})
            QVERIFY2(contradictsItself(words, u"Al"_s), qPrintable(words));
    }

    void aDrawThatFewTilesWouldRewardIsForSavingTheTile()
    {
        const AdviceText text(people(2).players);
        DrawOdds odds{tilesInBox, {}, -onePoint};
        VERIFY_CONTAINS(text.why({Move::draw(), {}, odds}), u"save the tile")
        odds = {tilesInBox, IndexSet(0b11), onePoint};
        VERIFY_CONTAINS(text.why({Move::draw(), {}, odds}),
                        u"would gain more than the others would lose")
    }

    void adviceToDrawCountsTheBetterTiles()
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
            QCOMPARE(odds.unseenCount(), 29);
            if (2 * odds.betterCount() > 29)
                VERIFY_CONTAINS(AdviceText(people(2).players).advice(advice),
                                u"%1 of the 29"_s.arg(odds.betterCount()))
            fewest = std::min(fewest, odds.betterCount());
            most = std::max(most, odds.betterCount());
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
