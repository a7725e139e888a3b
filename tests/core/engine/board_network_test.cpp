#include "core/engine/appraisal.h"
#include "core/engine/board_network.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class BoardNetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void everyProcessorGetsTheSameNumbers()
    {
        Random random(1);
        const auto anyUnits = [&](int most) {
            return plain::each([&](int) { return random.below(2 * most + 1) - most; });
        };
        const Units left = anyUnits(32767);
        const Units right = anyUnits(32767);
        QCOMPARE(fast::operator+(left, right).values, plain::operator+(left, right).values);
        QCOMPARE(fast::positive(left).values, plain::positive(left).values);
        QCOMPARE(fast::shareOf(left, 40'000).values, plain::shareOf(left, 40'000).values);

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
        const Units product = plain::product(inputs, matrices);
        QCOMPARE(product.values[0], std::clamp(first >> Units::matrixShift, -32768, 32767));
        QCOMPARE(fast::product(inputs, matrices).values, product.values);
    }

    void aDecidedGameIsWorthItsScore()
    {
        const Position end = randomGame(people(2), 3).stateAtCursor().position();
        QCOMPARE(BoardNetwork::trained().lead(end, 1), (end.score(1) - end.score(0)) * onePoint);
    }

    void itForetellsBetterThanTheLineNetwork()
    {
        double boardErrors = 0;
        double lineErrors = 0;
        for (int deal = 0; deal < 400; ++deal) {
            GameState state(2, {}, shuffledDeck(deal));
            Position late;
            while (!state.position().isOver()) {
                late = state.position().tilesLaid() <= 54 ? state.position() : late;
                state.play(Appraisal(state.moverView()).bestMove(6));
            }
            const Worth lead = (state.position().score(0) - state.position().score(1)) * onePoint;
            boardErrors += std::abs(BoardNetwork::trained().lead(late, 0) - lead);
            lineErrors += std::abs(expectedScores(late)[0] - expectedScores(late)[1] - lead);
        }
        QVERIFY(boardErrors < lineErrors);
    }
};
METRO_SUITE(BoardNetworkTest)

} // namespace metro::test

#include "board_network_test.moc"
