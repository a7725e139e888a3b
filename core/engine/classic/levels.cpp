#include "core/engine/classic/levels.h"

#include "core/engine/candidates.h"
#include "core/engine/computer.h"
#include "core/rules/game_state.h"

#include <algorithm>
#include <atomic>
#include <bit>

namespace metro {

namespace {

/// How much work a search does. It is never a time, so that a move is the same on every machine.
struct SearchBudget {
    /// How many placements are played out: the best by Appraisal::gain(). A draw is tried as well.
    int candidates = 0;
    /// Imagined games in all, shared out by successive halving.
    int rollouts = 0;
    /// Tiles laid in each imagined duel after the candidate's. Every further player adds one, so
    /// that the mover's next turn, and with it the tile they keep, stays in sight.
    int depth = 0;
    /// See Appraisal::bestPlacement().
    int width = 0;
};

/// A drawn tile decides the candidate's worth, so it is laid with more care than later ones.
constexpr int drawnTileWidth = 8;
/// With this few tiles beyond the horizon, a rollout goes on to the true result.
constexpr int endgameReach = 4;

struct Trial {
    Move move;
    std::int64_t sum = 0;
};

Worth judge(const Position &position, Seat seat)
{
    // A lead counts for less the safer it is, and it is safe sooner when few tiles are left.
    const std::int64_t lead = winningLead(expectedScores(position), position, seat);
    const int doubt = (10 + 2 * (tileCount - position.tilesLaid())) * onePoint;
    return static_cast<Worth>(lead * 100 * onePoint / (std::abs(lead) + doubt));
}

Worth rollOut(GameState state, const Move &move, const SearchBudget &budget)
{
    const Position &position = state.position();
    const Seat seat = position.turn();
    int horizon = position.tilesLaid() + 1 + budget.depth + position.playerCount() - minPlayers;
    if (horizon + endgameReach >= tileCount)
        horizon = tileCount;

    state.play(move);
    if (move.isDraw)
        state.play(Appraisal(state.moverView()).bestPlacement(drawnTileWidth));
    while (position.tilesLaid() < horizon && !position.isOver()) {
        const Appraisal appraisal(state.moverView());
        state.play(appraisal.bestMove(budget.width));
        // A draw leaves the board as it was, so the appraisal holds for the drawn tile.
        if (position.hasDrawn())
            state.play(appraisal.bestPlacement(budget.width));
    }
    return judge(position, seat);
}

/// Adds @p games imagined games to every trial. All trials get the same games, so that luck
/// cancels.
void runTrials(std::vector<Trial> &trials, const SeatView &view, const SearchBudget &budget,
               int games, std::uint64_t seed, const Effort &effort)
{
    std::vector<std::atomic<std::int64_t>> sums(trials.size());
    parallelFor(games, effort, [&](int game) {
        Random random(seed, game);
        const GameState state = GameState::imagined(view, random);
        for (std::size_t i = 0; i < trials.size(); ++i)
            sums[i] += rollOut(state, trials[i].move, budget);
    });
    for (std::size_t i = 0; i < trials.size(); ++i)
        trials[i].sum += sums[i];
}

std::vector<Trial> trialsOf(const std::vector<Move> &moves)
{
    std::vector<Trial> trials;
    trials.reserve(moves.size());
    for (const Move &move : moves)
        trials.push_back({move, 0});
    return trials;
}

Move searchMove(const SeatView &view, const SearchBudget &budget, std::uint64_t seed,
                const Effort &effort)
{
    std::vector<Trial> trials = trialsOf(candidateMoves(view, budget.candidates));
    const auto rounds = static_cast<int>(std::bit_width(trials.size() - 1));
    Random random(seed);
    while (trials.size() > 1) {
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): two trials make one round.
        const int games = std::max(1, budget.rollouts / rounds / static_cast<int>(trials.size()));
        runTrials(trials, view, budget, games, random.next(), effort);
        std::stable_sort(trials.begin(), trials.end(),
                         [](const Trial &a, const Trial &b) { return a.sum > b.sum; });
        trials.resize((trials.size() + 1) / 2);
    }
    return trials.front().move;
}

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

// Spaced by matches, so that each level wins clearly against the one below: see
// docs/measurements.md.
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

    // A move gains less the more rivals there are, so the error shrinks too, or it would outweigh
    // the gains.
    const Worth blur = attention.blur / view.position.seating().rivalCount();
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

Move classicMove(const SeatView &view, Level level, Random &random, const Effort &effort)
{
    switch (level) {
    case Level::Beginner: return attentiveMove(view, beginnerAttention, random);
    case Level::Casual: return attentiveMove(view, casualAttention, random);
    case Level::Skilled: return attentiveMove(view, skilledAttention, random);
    case Level::Expert: return searchMove(view, expertBudget, random.next(), effort);
    default: return searchMove(view, masterBudget, random.next(), effort);
    }
}

} // namespace metro
