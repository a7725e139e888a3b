#include "core/analysis/reason.h"
#include "core/engine/appraisal.h"
#include "core/engine/computer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class ComputerTest : public QObject
{
    Q_OBJECT

private slots:
    /// A refactoring keeps these numbers. A change of strength needs `./dev strength` and new ones.
    void playIsAsItWas()
    {
        QStringList fingerprints;
        for (const Level level : classicLevels)
            fingerprints << fingerprintOf(level, level == Level::Master ? 48 : 0);
        QCOMPARE(fingerprints.join(u' '), QStringLiteral("7131 65096 37927 52550 37567"));
    }

    void everyLevelPlaysLegallyInEveryVariant()
    {
        int round = 0;
        for (const Rules &rules : allVariants()) {
            const Setup setup = people(minPlayers + ++round % 5, rules);
            // Whole games for the quick levels; for the searches, a middle and a late position.
            for (const Level level : classicLevels) {
                const bool searches = level >= Level::Expert;
                GameState state =
                    randomGame(setup, round, searches ? 20 + 2 * round : 0).stateAtCursor();
                for (int moves = 0;
                     state.position().status() != Status::Finished && (!searches || moves < 1);
                     ++moves) {
                    const Move move = chooseMove(state.moverView(), level, round, {.threads = 2});
                    QCOMPARE(state.refusal(move), std::nullopt);
                    state.play(move);
                }
            }
        }
    }

    void threadsAndHiddenTilesChangeNothing()
    {
        const SavedGame game = randomGame(people(3, {.handSize = 2}), 5, 30);
        const SavedGame twin = withOtherHiddenTiles(game, 0);
        QVERIFY(game.deck != twin.deck);
        for (const Level level : classicLevels) {
            QCOMPARE(chooseMove(game.stateAtCursor().moverView(), level, 3, {.threads = 1}),
                     chooseMove(twin.stateAtCursor().moverView(), level, 3, {.threads = 5}));
        }
    }

    void aCancelledSearchDoesNoMoreWork()
    {
        int polls = 0;
        chooseMove(randomGame(people(2), 1, 10).stateAtCursor().moverView(), Level::Master, 0,
                   {1, [&] { return ++polls > 0; }});
        QVERIFY(polls > 0 && polls < 10);
    }

    void randomGivesEachPlacementTheSameChance()
    {
        const SeatView view = randomGame(people(2, {true, 2}), 2, 55).stateAtCursor().moverView();
        std::vector<Move> placements;
        view.forEachPlacement([&](const Move &move) { placements.push_back(move); });
        std::vector<int> counts(placements.size());
        Random random(1);
        for (std::size_t trial = 0; trial < 400 * placements.size(); ++trial)
            ++counts.at(
                std::find(placements.begin(), placements.end(), randomPlacement(view, random))
                - placements.begin());
        QVERIFY(*std::min_element(counts.begin(), counts.end()) > 320);
        QVERIFY(*std::max_element(counts.begin(), counts.end()) < 480);
    }

    void aPartnersLineIsJudgedAsOnesOwn()
    {
        const auto gainOfCuttingLine7 = [](const Seating &seating) {
            GameState state(seating, {}, deckOf({"aaaa", "aaaa", "dada"}));
            state.play(place("aaaa", "B1"));
            state.play(place("aaaa", "E8"));
            return Appraisal(state.moverView()).gain(place("dada", "B2"));
        };
        Seating pairs(4);
        pairs.formTeams(2);
        QVERIFY(gainOfCuttingLine7(4) > 0);
        QVERIFY(gainOfCuttingLine7(pairs) < 0);
    }
};
METRO_SUITE(ComputerTest)

} // namespace metro::test

#include "computer_test.moc"
