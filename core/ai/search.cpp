#include "core/ai/search.h"

#include "core/rules/game_state.h"

#include <bit>
#include <cstdlib>

namespace metro {

namespace {

/// A drawn tile decides the candidate's worth, so it is laid with more care than later ones.
constexpr int drawnTileWidth = 8;
/// With this few tiles beyond the horizon, a rollout goes on to the true result.
constexpr int endgameReach = 4;

struct Trial {
    Move move;
    std::int64_t sum = 0;
};

/// The expected lead of the team of @p seat over the mean of its rivals, and over the best of them.
std::pair<Worth, Worth> leadsOf(const Position &position, Seat seat)
{
    const Seating &seating = position.seating();
    const SeatWorths scores = byTeam(expectedScores(position), seating);
    const Team team = seating.teamOf(seat);
    Worth rivalSum = 0;
    Worth bestRival = 0;
    for (Team rival = 0; rival < seating.teamCount(); ++rival) {
        if (rival != team) {
            rivalSum += scores[rival];
            bestRival = std::max(bestRival, scores[rival]);
        }
    }
    return {scores[team] - rivalSum / (seating.teamCount() - 1), scores[team] - bestRival};
}

Worth judge(const Position &position, Seat seat)
{
    // A lead counts for less the safer it is, and it is safe sooner when few tiles are left.
    const std::int64_t lead = winningLead(position, seat);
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

} // namespace

Worth winningLead(const Position &position, Seat seat)
{
    const auto [overMean, overBest] = leadsOf(position, seat);
    return overMean - (overMean - overBest) * position.tilesLaid() / tileCount;
}

std::vector<Move> candidateMoves(const SeatView &view, int count)
{
    const Appraisal appraisal(view);
    std::vector<RatedMove> rated;
    view.forEachPlacement([&](const Move &move) {
        const bool looksLikeEarlierTurn = move.turns > 0 && move.tile.rotated(2) == move.tile
                                          && (move.turns > 1 || move.laidTile() == move.tile);
        if (!looksLikeEarlierTurn)
            rated.push_back({move, appraisal.gain(move)});
    });
    std::stable_sort(rated.begin(), rated.end(),
                     [](const RatedMove &a, const RatedMove &b) { return a.worth > b.worth; });

    std::vector<Move> moves;
    for (const RatedMove &entry : rated) {
        if (std::ssize(moves) < count)
            moves.push_back(entry.move);
    }
    if (view.position.canDraw())
        moves.push_back(Move::draw());
    return moves;
}

Move searchMove(const SeatView &view, const SearchBudget &budget, std::uint64_t seed,
                const Effort &effort)
{
    std::vector<Trial> trials = trialsOf(candidateMoves(view, budget.candidates));
    const auto rounds = static_cast<int>(std::bit_width(trials.size() - 1));
    Random random(seed);
    while (trials.size() > 1) {
        const int games = std::max(1, budget.rollouts / rounds / static_cast<int>(trials.size()));
        runTrials(trials, view, budget, games, random.next(), effort);
        std::stable_sort(trials.begin(), trials.end(),
                         [](const Trial &a, const Trial &b) { return a.sum > b.sum; });
        trials.resize((trials.size() + 1) / 2);
    }
    return trials.front().move;
}

} // namespace metro
