#include "core/engine/computer.h"

#include "core/engine/classic/levels.h"
#include "core/engine/ladder.h"

#include <limits>

namespace metro {

Move chooseMove(const SeatView &view, Level level, std::uint64_t seed, const Effort &effort)
{
    Random random(seed, view.position.tilesLaid());
    return stopNumber(level) > 0 ? characterOf(level).choose(view, random, effort)
                                 : classicMove(view, level, random, effort);
}

bool searches(Level level)
{
    return stopNumber(level) > 0 ? characterOf(level).plan.candidates > 0 : level >= Level::Expert;
}

Move randomPlacement(const SeatView &view, Random &random)
{
    const Position &position = view.position;
    const Hand playable = view.playable();
    const int orientations = position.rules().orientations();
    if (playable.size() == 1 && orientations == 1) {
        const SquareSet squares = position.legalSquares(playable[0]);
        return Move::place(playable[0], squares.nth(random.below(squares.size())));
    }

    const IndexSet designs = playable.designs();
    int count = 0;
    for (const int design : designs) {
        for (int turns = 0; turns < orientations; ++turns)
            count += position.legalSquares(Tile(design), turns).size();
    }
    int rank = random.below(count);
    for (const int design : designs) {
        for (int turns = 0; turns < orientations; ++turns) {
            for (const Square square : position.legalSquares(Tile(design), turns)) {
                if (rank-- == 0)
                    return Move::place(Tile(design), square, turns);
            }
        }
    }
    return {};
}

} // namespace metro
