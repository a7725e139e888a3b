#include "core/analysis/judge.h"
#include "core/engine/computer.h"
#include "core/engine/endgame.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class EndgameTest : public QObject
{
    Q_OBJECT

    /// The same game for each order of the tiles that are still in the pile.
    static std::vector<GameState> everyPileOf(SavedGame game)
    {
        const auto designOf = [](Tile tile) { return tile.design(); };
        const auto pile = std::span(game.deck).last(game.stateAtCursor().position().pileSize());
        std::ranges::sort(pile, {}, designOf);
        std::vector<GameState> states;
        do
            states.push_back(game.stateAtCursor());
        while (std::ranges::next_permutation(pile, {}, designOf).found);
        return states;
    }

    /// A slow second opinion, through the rules alone: the final lead of @p seat, summed over games
    /// that nobody can tell apart yet.
    // NOLINTNEXTLINE(misc-no-recursion)
    static int leadAfter(std::vector<GameState> games, const Move &move, Seat seat)
    {
        for (GameState &game : games)
            game.play(move);
        int sum = 0;
        while (!games.empty()) {
            const GameState one = games.front();
            const auto rest =
                std::stable_partition(games.begin(), games.end(), [&](const GameState &game) {
                    return game.view(0) == one.view(0) && game.view(1) == one.view(1);
                });
            const std::vector alike(games.begin(), rest);
            games.erase(games.begin(), rest);
            const Position &position = one.position();
            std::vector<int> leads;
            if (position.isOver()) {
                leads.push_back((position.score(seat) - position.score(1 - seat))
                                * static_cast<int>(alike.size()));
            } else {
                for (const Move &next : one.moverView().legalMoves())
                    leads.push_back(leadAfter(alike, next, seat));
            }
            sum += position.turn() == seat ? std::ranges::max(leads) : std::ranges::min(leads);
        }
        return sum;
    }

private slots:
    void itsMoveIsTheBestAgainstEveryOrderOfThePile()
    {
        int choicesThatMattered = 0;
        for (int deal = 0; deal < 12; ++deal) {
            const Rules rules{false, deal % 3 == 0 ? 2 : 1, allShortLines[deal / 4]};
            const std::vector<GameState> games =
                everyPileOf(randomGame(people(2, rules), deal, deal % 2 == 0 ? 55 : 56));
            const Position &start = games.front().position();
            if (start.isOver())
                continue;
            const Endgame endgame(start, Aim::Lead, 1 << 12);
            const Move solved = endgame.bestMove(games.front());
            QCOMPARE(endgame.bestMove(games.back()), solved);
            const int lead = leadAfter(games, solved, start.turn());
            for (const Move &move : games.front().moverView().legalMoves()) {
                const int other = leadAfter(games, move, start.turn());
                QVERIFY(other <= lead);
                choicesThatMattered += other < lead ? 1 : 0;
            }
        }
        QVERIFY(choicesThatMattered > 20);
    }

    void theTopLevelGivesNothingAwayToEndAGameEarly()
    {
        int earlyEndings = 0;
        for (int deal = 0; deal < 150; ++deal) {
            const GameState state =
                randomGame(people(2, {.shortLines = ShortLines::Allowed}), deal, 58)
                    .stateAtCursor();
            if (state.position().isOver())
                continue;
            const Seat seat = state.position().turn();
            const int lead =
                leadAfter({state}, chooseMove(state.moverView(), Level::Stop16, 0), seat);
            for (const Move &move : state.moverView().legalMoves()) {
                GameState after = state;
                after.play(move);
                earlyEndings += after.position().isOver() ? 1 : 0;
                QVERIFY(leadAfter({state}, move, seat) <= lead);
            }
        }
        QVERIFY(earlyEndings > 5);
    }

    void theReviewFindsNoFaultWithAHint()
    {
        for (int deal = 0; deal < 12; ++deal) {
            const SeatView view =
                randomGame(people(2 + deal % 2), deal, 46 + deal).stateAtCursor().moverView();
            QVERIFY(gradeOf(judgeMove(view, hintedMove(view)).loss) <= Grade::Good);
        }
    }
};

METRO_SUITE(EndgameTest)

} // namespace metro::test

#include "endgame_test.moc"
