#include "core/engine/crew_search.h"

#include "core/rules/deck.h"

namespace metro {

namespace {

constexpr int fillingsForDraw = 120;
constexpr int fillingsForPlacement = 1000;

struct Choice {
    Move move;
    /// The values of all fillings, added up.
    std::int64_t sum = 0;
};

/// Every placement meets the same fillings, which takes most of the luck out of their order.
Choice bestChoice(const JobGoal &goal, const Position &position, Tile tile, int fillings,
                  Random random)
{
    std::vector<Choice> choices;
    forEachPlacement(position, Hand(tile),
                     [&choices](const Move &move) { choices.push_back({move}); });
    TileCounts others = position.unlaidTiles();
    --others[tile.design()];
    const SquareSet free = position.board().freeSquares();
    const Square last = free.nth(free.size() - 1);

    Deck deck{};
    for (int filling = 0; filling < fillings; ++filling) {
        shuffleInto(deck, others, random);
        for (Choice &choice : choices) {
            Board board = position.board();
            // The tile that would have fallen on the chosen square goes to the last one.
            for (int index = 0; const Square square : free) {
                if (square != last)
                    board.lay(square == choice.move.square ? last : square, deck[index++]);
            }
            board.lay(choice.move.square, choice.move.laidTile());
            choice.sum += goal.valueOn(board);
        }
    }
    return std::ranges::max(choices, {}, &Choice::sum);
}

} // namespace

Board filledAtRandom(const Position &position, Random &random)
{
    Deck deck{};
    shuffleInto(deck, position.unlaidTiles(), random);
    Board board = position.board();
    for (int index = 0; const Square square : position.board().freeSquares())
        board.lay(square, deck[index++]);
    return board;
}

Move crewPlacement(const JobGoal &goal, const SeatView &view, int fillings, Random &random)
{
    return bestChoice(goal, view.position, view.playable()[0], fillings, Random(random.next()))
        .move;
}

Move crewMove(const JobGoal &goal, const SeatView &view, const TileCounts &pile, std::uint64_t seed,
              const Effort &effort)
{
    Random random(seed, view.position.tilesLaid());
    if (view.position.canDraw()) {
        const int own = view.playable()[0].design();
        std::array<std::int64_t, designCount> sums{};
        parallelFor(designCount, effort, [&](int design) {
            if (pile[design] > 0 || design == own)
                sums[design] =
                    bestChoice(goal, view.position, Tile(design), fillingsForDraw, random).sum;
        });
        std::int64_t gain = 0;
        for (int design = 0; design < designCount; ++design)
            gain += pile[design] * (sums[design] - sums[own]);
        if (gain > 0)
            return Move::draw();
    }
    return crewPlacement(goal, view, fillingsForPlacement, random);
}

} // namespace metro
