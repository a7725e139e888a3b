#include "core/engine/ladder.h"
#include "tests/bench/habits.h"
#include "tests/bench/people.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class LadderTest : public QObject
{
    Q_OBJECT

    static double shareWon(const MoveChooser &player, const MoveChooser &rival, int games)
    {
        return playMatch({{player, rival}, {}, games, 1, 2})[0].winRate.mean;
    }

private slots:
    void stopsHaveKeysAndNumbers()
    {
        for (int number = 1; number <= 16; ++number) {
            const std::string key = "stop" + std::to_string(number);
            QCOMPARE(levelFromKey(key), allStops.at(number - 1));
            QVERIFY(keyOf(stopAt(number)) == key);
            QCOMPARE(stopNumber(stopAt(number)), number);
        }
        for (const Level level : classicLevels)
            QVERIFY(stopNumber(level) == 0 && styleOf(level) == Style::Plain);
        for (const char *key : {"stop0", "stop17", "stop01", "stop", "Stop1", ""})
            QCOMPARE(levelFromKey(key), std::nullopt);
    }

    void neighboursDifferInStyleAndByOneFairStep()
    {
        for (int number = 2; number <= stopCount; ++number) {
            QVERIFY(styleOf(stopAt(number)) != styleOf(stopAt(number - 1)));
            // Wins of 60% and 80%.
            const int step = eloOf(stopAt(number)) - eloOf(stopAt(number - 1));
            QVERIFY(step >= 70 && step <= 241);
        }
    }

    /// A refactoring keeps these numbers. A change of strength needs `./dev strength` and new ones.
    void playIsAsItWas()
    {
        QStringList fingerprints;
        for (const Level stop : allStops)
            fingerprints << fingerprintOf(stop, stop == Level::Stop16 ? 46 : 0);
        QCOMPARE(fingerprints.join(u' '),
                 QStringLiteral("4398 19117 13143 13697 59676 32602 16896 43614 14129 1712 42167 "
                                "58392 47272 31645 24330 55149"));
    }

    void theFirstStopLosesToRandomAndEachBeatsTheSecondBelow()
    {
        QVERIFY(shareWon(chooserOf(Level::Stop1), randomPlacement, 200) <= 0.4);
        for (int number = 3; number < stopCount - 1; ++number) {
            const int games = searches(stopAt(number)) ? 12 : 30;
            QVERIFY2(shareWon(chooserOf(stopAt(number)), chooserOf(stopAt(number - 2)), games)
                         > 0.6,
                     keyOf(stopAt(number)).data());
        }
    }

    void everyStopPlaysLegallyInEveryVariantAndInTeams()
    {
        int round = 0;
        for (const Rules &rules : allVariants()) {
            Seating seating(minPlayers + ++round % 5);
            if (seating.playerCount() % 2 == 0 && seating.playerCount() > 2)
                seating.formTeams(2);
            GameState state(seating, rules, shuffledDeck(round));
            for (int turn = round; state.position().status() != Status::Finished; ++turn) {
                // The top stop is slow, and joins in for the last tiles.
                const int stops = stopCount - (state.position().tilesLaid() < 54 ? 1 : 0);
                const Move move = chooseMove(state.moverView(), allStops[turn % stops], round);
                QCOMPARE(state.refusal(move), std::nullopt);
                state.play(move);
            }
        }
    }

    void threadsAndHiddenTilesChangeNothing()
    {
        for (const Setup &setup :
             {people(2), people(2, {.rotation = true}), people(3, {.handSize = 2})}) {
            const SavedGame game = randomGame(setup, 5, 42);
            const SavedGame twin = withOtherHiddenTiles(game, 0);
            QVERIFY(game.deck != twin.deck);
            for (const Level stop : allStops) {
                QCOMPARE(chooseMove(game.stateAtCursor().moverView(), stop, 3, {.threads = 1}),
                         chooseMove(twin.stateAtCursor().moverView(), stop, 3, {.threads = 5}));
            }
        }
    }

    void aCancelledSearchDoesNoMoreWork()
    {
        int polls = 0;
        chooseMove(randomGame(people(2), 1, 10).stateAtCursor().moverView(), Level::Stop16, 0,
                   {1, [&] { return ++polls > 1; }});
        QVERIFY(polls > 0 && polls < 10);
    }

    void eachStyleShowsInItsStatistic()
    {
        for (const Level stop : allStops) {
            if (searches(stop))
                continue;
            const Character twin{{}, characterOf(stop).care};
            const auto [own, plain] = habitsOf(
                chooserOf(stop),
                [&](const SeatView &view, Random &random) { return twin.choose(view, random); }, 40,
                1);
            const auto [name, habit, sign] = statisticOf(styleOf(stop));
            QVERIFY2(sign * (own.*habit - plain.*habit) > 0.15 * plain.*habit, keyOf(stop).data());
        }
    }

    void aWeakStopSlipsOftenAndSeldomHowls()
    {
        const auto [stop, erratic] = habitsOf(chooserOf(Level::Stop5), erraticPlayer(55), 40, 1);
        QVERIFY(stop.winPercent > 30 && stop.winPercent < 70);
        QVERIFY(stop.howlers * 4 < erratic.howlers);
        QVERIFY(stop.losses[1] > erratic.losses[1]);
    }

    void farAheadTheTopStopStillTakesEveryPoint()
    {
        int choicesThatMattered = 0;
        for (int deal = 0; deal < 20; ++deal) {
            GameState state(2, {}, shuffledDeck(deal));
            while (state.position().tilesLaid() < tileCount - 2) {
                const Level level = state.position().turn() == 0 ? Level::Stop13 : Level::Stop1;
                state.play(chooseMove(state.moverView(), level, deal));
            }
            const auto finalLead = [&](const Move &move) {
                GameState end = state;
                end.play(move);
                end.play(end.moverView().legalMoves().front());
                return end.position().score(0) - end.position().score(1);
            };
            const int lead = finalLead(chooseMove(state.moverView(), Level::Stop16, 0));
            QVERIFY(lead > 50);
            for (const Move &move : state.moverView().legalMoves()) {
                QVERIFY(finalLead(move) <= lead);
                choicesThatMattered += finalLead(move) < lead ? 1 : 0;
            }
        }
        QVERIFY(choicesThatMattered >= 5);
    }
};
METRO_SUITE(LadderTest)

} // namespace metro::test

#include "ladder_test.moc"
