#include "core/ai/computer.h"

#include "core/ai/ladder.h"
#include "core/ai/search.h"

#include <limits>

namespace metro {

namespace {

/// The weak levels of release 1.0.0 judge as the strong ones do, but like people they overlook and
/// misjudge.
struct Attention {
    /// How many placements, picked at random, the player considers.
    int placements = 0;
    /// The most by which the player misjudges one in a duel, either way.
    Worth blur = 0;
    /// The player draws when the hand looks this much worse than an average tile.
    Worth drawsBelow = 0;
};

// Spaced by matches, so that each level wins clearly against the one below: see docs/computer.md.
constexpr Attention beginnerAttention{2, 14 * onePoint, -5 * onePoint};
constexpr Attention casualAttention{3, 3 * onePoint, -2 * onePoint};
constexpr Attention skilledAttention{12, onePoint, -onePoint / 2};
constexpr SearchBudget expertBudget{6, 160, 2, 6};
constexpr SearchBudget masterBudget{10, 2400, 6, 6};

Move attentiveMove(const SeatView &view, const Attention &attention, Random &random)
{
    const Appraisal appraisal(view);
    if (view.position.canDraw() && appraisal.handAdvantage() < attention.drawsBelow)
        return Move::draw();

    // Less hangs on a move at a full table, where the whole blur would drown all judgement.
    const Worth blur = attention.blur / (view.position.seating().teamCount() - 1);
    RatedMove best{{}, std::numeric_limits<Worth>::min()};
    for (int look = 0; look < attention.placements; ++look) {
        const Move move = randomPlacement(view, random);
        const Worth worth = appraisal.gain(move) + random.below(2 * blur + 1);
        if (worth > best.worth)
            best = {move, worth};
    }
    return best.move;
}

} // namespace

Move chooseMove(const SeatView &view, Level level, std::uint64_t seed, const Effort &effort)
{
    Random random(seed, view.position.tilesLaid());
    switch (level) {
    case Level::Beginner: return attentiveMove(view, beginnerAttention, random);
    case Level::Casual: return attentiveMove(view, casualAttention, random);
    case Level::Skilled: return attentiveMove(view, skilledAttention, random);
    case Level::Expert: return searchMove(view, expertBudget, random.next(), effort);
    case Level::Master: return searchMove(view, masterBudget, random.next(), effort);
    default: return characterOf(level).choose(view, random, effort);
    }
}

bool searches(Level level)
{
    return stopNumber(level) > 0 ? characterOf(level).foresight.candidates > 0
                                 : level >= Level::Expert;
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
