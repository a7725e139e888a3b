#include "core/engine/appraisal.h"
#include "core/engine/board_network.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class BoardNetworkTest : public QObject
{
    Q_OBJECT

    template <typename Math>
    static void checkAgainstPlain()
    {
        Random random(1);
        const auto anyUnits = [&](int most) {
            return PlainMath::each([&](int) { return random.below(2 * most + 1) - most; });
        };
        const Units left = anyUnits(32767);
        const Units right = anyUnits(32767);
        QCOMPARE(Math::sum(left, right).values, PlainMath::sum(left, right).values);
        QCOMPARE(Math::positive(left).values, PlainMath::positive(left).values);
        QCOMPARE(Math::shareOf(left, 40'000).values, PlainMath::shareOf(left, 40'000).values);

        // Large enough that some of the sums don't fit.
        const std::array inputs{anyUnits(9000), anyUnits(9000)};
        std::array<UnitMatrix, 2> matrices{};
        for (UnitMatrix &matrix : matrices)
            std::generate(matrix.begin(), matrix.end(), [&] { return anyUnits(4000); });
        int first = 0;
        for (int in = 0; in < 2 * Units::count; ++in) {
            first += inputs[in / Units::count].values[in % Units::count]
                     * matrices[in / Units::count][in % Units::count].values[0];
        }
        std::transform(matrices.begin(), matrices.end(), matrices.begin(), interleaved);
        const Units product = PlainMath::product(inputs, matrices);
        QCOMPARE(product.values[0], std::clamp(first >> Units::matrixShift, -32768, 32767));
        QCOMPARE(Math::product(inputs, matrices).values, product.values);
    }

private slots:
    void everyProcessorGetsTheSameNumbers()
    {
        checkAgainstPlain<BasicMath>();
        if (bestInstructions() != Instructions::Avx2)
            QSKIP("This processor has no AVX2");
        checkAgainstPlain<Avx2Math>();
        for (int tiles = 0; tiles < tileCount; tiles += 5) {
            const BoardGraph graph(
                randomGame(people(2 + tiles % 4), 1, tiles).stateAtCursor().position());
            QCOMPARE(BoardNetwork::trained().worths(graph, Instructions::Avx2),
                     BoardNetwork::trained().worths(graph, Instructions::Basic));
        }
    }

    void aDecidedGameIsWorthItsScore()
    {
        const Position end = randomGame(people(2), 3).stateAtCursor().position();
        QCOMPARE(BoardNetwork::trained().scores(end),
                 SeatWorths({end.score(0) * onePoint, end.score(1) * onePoint}));
    }

    void itForetellsBetterThanTheLineNetworkAtEveryTable()
    {
        Seating pairs(4);
        pairs.formTeams(2);
        for (const Position &table : {Position(), Position(2, {.rotation = true}),
                                      Position(2, {false, 3, ShortLines::Allowed}), Position(3),
                                      Position(pairs), Position(6)}) {
            double boardErrors = 0;
            double lineErrors = 0;
            for (int deal = 0; deal < 150; ++deal) {
                GameState state(table.seating(), table.rules(), shuffledDeck(deal));
                Position late;
                while (!state.position().isOver()) {
                    late = state.position().tilesLaid() <= 52 ? state.position() : late;
                    state.play(Appraisal(state.moverView()).bestMove(6));
                }
                const SeatWorths byBoard = BoardNetwork::trained().scores(late);
                const SeatWorths byLine = expectedScores(late);
                for (const Seat seat : table.seating().seats()) {
                    boardErrors +=
                        std::abs(byBoard[seat] - state.position().score(seat) * onePoint);
                    lineErrors += std::abs(byLine[seat] - state.position().score(seat) * onePoint);
                }
            }
            QVERIFY(boardErrors < lineErrors);
        }
    }
};
METRO_SUITE(BoardNetworkTest)

} // namespace metro::test

#include "board_network_test.moc"
