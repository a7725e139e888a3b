#include "core/model/puzzle_model.h"
#include "core/storage/collection.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QSet>

namespace metro::test {

class PuzzleTest : public QObject
{
    Q_OBJECT

    // A second solver, which shares nothing with the first but the rules: it remembers and prunes
    // nothing.
    static int naiveScore(const Position &position, Seat seat, const std::vector<Tile> &tiles)
    {
        int best = position.score(seat);
        for (int index = 0; index < std::ssize(tiles); ++index) {
            std::vector<Tile> rest = tiles;
            rest.erase(rest.begin() + index);
            for (const Square square : position.legalSquares(tiles[index])) {
                Position next = position;
                next.play(Move::place(tiles[index], square));
                best =
                    std::max(best, rest.empty() ? next.score(seat) : naiveScore(next, seat, rest));
            }
        }
        return best;
    }

    static int naiveLead(const GameState &state, Seat seat)
    {
        const Position &position = state.position();
        if (position.isOver())
            return position.score(seat) - position.score(1 - seat);
        std::vector<int> leads;
        for (const Move &move : state.moverView().legalMoves()) {
            GameState next = state;
            next.play(move);
            leads.push_back(naiveLead(next, seat));
        }
        return position.turn() == seat ? std::ranges::max(leads) : std::ranges::min(leads);
    }

    static std::optional<Refusal> pickAndPlay(PuzzleModel &model, const Move &move)
    {
        const std::vector<Tile> &own = model.stage().own;
        model.pick(static_cast<int>(std::ranges::find(own, move.tile) - own.begin()));
        return model.play(move);
    }

private slots:
    void theCollectionIsWholeAndInOrder()
    {
        const std::vector<Puzzle> &all = Collection::puzzles();
        QVERIFY(all.size() >= 120 && std::ranges::is_sorted(all, {}, &Puzzle::chapter));
        QSet<QString> ids;
        for (const Puzzle &puzzle : all) {
            ids << puzzle.id();
            QVERIFY(puzzle.isEndgame()
                    || (puzzle.tiles().size() >= 2 && puzzle.tiles().size() <= 5));
            QCOMPARE(puzzle.game().setup.seating().colourOf(puzzle.seat()), Colour::Yellow);
        }
        QCOMPARE(ids.size(), std::ssize(all));
    }

    void everyPuzzleIsSolvedThroughTheModel()
    {
        PuzzleModel model(Collection::puzzles().front(), {});
        for (const Puzzle &puzzle : Collection::puzzles()) {
            model.load(puzzle);
            while (!model.stage().isOver) {
                QVERIFY(!model.isSolved());
                if (model.isComputersTurn())
                    model.defend();
                else
                    QVERIFY(!pickAndPlay(model, model.prospect().moves.front()));
            }
            QVERIFY2(model.isSolved(), qPrintable(puzzle.id()));
            QCOMPARE(model.stage().result, puzzle.target());
        }
    }

    void aNaiveSolverConfirmsTheSmallOnes()
    {
        int confirmed = 0;
        for (const Puzzle &puzzle : Collection::puzzles()) {
            const GameState start = puzzle.game().stateAtCursor();
            const Position &position = start.position();
            if (puzzle.isEndgame() ? tileCount - position.tilesLaid() > 6
                                   : puzzle.tiles().size() > 3)
                continue;
            QCOMPARE(puzzle.isEndgame() ? naiveLead(start, puzzle.seat())
                                        : naiveScore(position, puzzle.seat(), puzzle.tiles())
                                              - position.score(puzzle.seat()),
                     puzzle.target());
            ++confirmed;
        }
        QVERIFY(confirmed >= 100);
    }

    void pastTheFirstChapterTheGreedyPlayerFails()
    {
        PuzzleModel model(Collection::puzzles().front(), {});
        for (const Puzzle &puzzle : Collection::puzzles()) {
            if (puzzle.chapter() == Puzzle::Chapter::FirstSteps)
                continue;
            model.load(puzzle);
            const Puzzle::Stage start = model.stage();
            std::vector<std::vector<Move>> turns;
            for (const Tile tile : start.own) {
                for (const Square square : start.position.legalSquares(tile))
                    turns.push_back({Move::place(tile, square)});
            }
            if (!start.pile.empty()) {
                for (const Square square : start.position.legalSquares(start.pile[0]))
                    turns.push_back({Move::draw(), Move::place(start.pile[0], square)});
            }
            const auto result = [&](const auto &turn) { return puzzle.stageAfter(turn).result; };
            for (const Move &move : *std::ranges::max_element(turns, {}, result))
                QVERIFY(!pickAndPlay(model, move));
            QVERIFY2(!model.prospect().reachesTarget, qPrintable(puzzle.id()));
        }
    }

    void anotherRouteThatIsAsGoodSolvesIt()
    {
        int otherOrders = 0;
        int otherBoards = 0;
        PuzzleModel model(Collection::puzzles().front(), {});
        for (const Puzzle &puzzle : Collection::puzzles()) {
            if (puzzle.tiles().size() != 2)
                continue;
            model.load(puzzle);
            const std::vector<Move> stored = puzzle.bestSequel({});
            for (const Tile tile : puzzle.tiles()) {
                for (const Square square : puzzle.stageAfter({}).position.legalSquares(tile)) {
                    const std::vector first{Move::place(tile, square)};
                    const std::vector route{first[0], puzzle.bestSequel(first).front()};
                    if (route == stored || puzzle.stageAfter(route).result < puzzle.target())
                        continue;
                    model.restart();
                    for (const Move &move : route)
                        QVERIFY(!pickAndPlay(model, move));
                    QVERIFY(model.isSolved());
                    ++(std::ranges::is_permutation(route, stored) ? otherOrders : otherBoards);
                }
            }
        }
        QVERIFY(otherOrders > 0 && otherBoards > 0);
    }

    void theRulesHoldAndTheGameBehindItStays()
    {
        const Puzzle &puzzle = Collection::puzzles().front();
        PuzzleModel model(puzzle, {});
        const Position start = model.position();
        QCOMPARE(model.play(Move::draw()), Refusal::PileEmpty);
        QCOMPARE(model.play(Move::place(puzzle.tiles()[0], at("D4"))), Refusal::CentralStation);
        QVERIFY(!pickAndPlay(model, puzzle.bestSequel({}).front()));
        QCOMPARE(model.position().turn(), puzzle.seat());
        for (int times = 0; times < 3; ++times)
            model.takeBack();
        QVERIFY(model.position() == start && model.stage().own == puzzle.tiles());
    }
};
METRO_SUITE(PuzzleTest)

} // namespace metro::test

#include "puzzle_test.moc"
