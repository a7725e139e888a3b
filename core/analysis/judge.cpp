#include "core/analysis/judge.h"

#include "core/analysis/chance.h"
#include "core/engine/best_move.h"
#include "core/engine/candidates.h"
#include "core/engine/search.h"

#include <cmath>

namespace metro {

namespace {

/// Tiles laid after the judged move in an imagined duel: the reply, and the mover's next, which
/// shows the worth of a tile that was kept.
constexpr int judgedDepth = 2;
constexpr int gamesInRound = 12;
constexpr int solvedTiles = 4;
/// About a tenth of a second on two cores.
constexpr SearchPlan hintPlan{12, 2600, {6, 3}, 5};
/// Beyond this, a loss need only be known in proportion to its size.
constexpr Worth largeLoss = 5 * onePoint / 2;
constexpr Worth mistakeBound = gradeBounds[static_cast<int>(Grade::Mistake) - 1];

/// The mover's chance of winning after the move of @p entry, averaged over the imagined games. They
/// have fewer tiles left than @p position, so their swing is scaled down.
double chanceAfter(const Position &position, const Search::Contender &entry)
{
    const Seating &seating = position.seating();
    const Team team = seating.teamOf(position.turn());
    const SeatWorths bySeat = expectedScores(position);
    const SeatWorths expected = byTeam(bySeat, seating);
    const Worth leadAtSight = winningLead(bySeat, position, position.turn());
    const double swing = swingOf(position);
    const double tilesLeft = tileCount - position.tilesLaid();
    double sum = 0;
    for (const Rollouts::Outcome &outcome : entry.outcomes) {
        SeatWorths scores = expected;
        scores[team] += outcome.lead - leadAtSight;
        sum += chancesOf(scores, seating.teamCount(),
                         swing * std::sqrt(outcome.tilesLeft / tilesLeft))[team];
    }
    return sum / static_cast<double>(entry.outcomes.size());
}

} // namespace

Grade gradeOf(Worth loss)
{
    return static_cast<Grade>(std::ranges::upper_bound(gradeBounds, loss) - gradeBounds.begin());
}

std::optional<Move> Judgement::bestPlacement() const
{
    const auto placement =
        std::ranges::find_if(ranking, [](const Option &option) { return !option.move.isDraw; });
    return placement == ranking.end() ? std::nullopt : std::optional(placement->move);
}

std::optional<Worth> Judgement::lossOf(const Move &move) const
{
    const auto option = std::ranges::find(ranking, move, &Option::move);
    return option == ranking.end() ? std::nullopt : std::optional(option->loss);
}

Advice Judgement::adviceOn(const SeatView &view, const Move &move) const
{
    return bestPlacement() ? adviceFor(view, move, bestPlacement()) : Advice{move};
}

Judgement judgeMove(const SeatView &view, const Move &move, const JudgingBudget &budget)
{
    const SearchPlan plan{budget.candidates, budget.rollouts, {judgedDepth, 1}, solvedTiles};
    Search search(view, plan, Aim::Lead, budget.seed, {}, move);
    const Search::Contender &judged = search.contenders().front();

    // The cost of a game grows with the tiles that it lays, and counts double if they may be
    // turned.
    const int cost =
        (judgedDepth + view.position.playerCount() - 1) * (view.position.rules().rotation ? 2 : 1);
    for (int left = plan.games * (judgedDepth + 1); left > 0;) {
        left -= cost * search.playRound(gamesInRound, plan.playOut);
        search.dropBehind(budget.certainty - 10);

        const auto doubtOf = [&](const Search::Gap &gap) {
            return budget.certainty * gap.error / 10;
        };
        const Search::Gap loss = search.gap(*search.running().front(), judged);
        const bool isMistake = loss.mean - doubtOf(loss) >= mistakeBound;
        const bool isSettled =
            search.isComplete() || std::ranges::all_of(search.running(), [&](const auto *entry) {
                const Search::Gap gap = search.gap(*entry, judged);
                return gap.error * largeLoss <= budget.precision * std::max(largeLoss, loss.mean)
                       && (isMistake || gap.mean + doubtOf(gap) < mistakeBound);
            });
        if (isSettled)
            break;
    }

    const Search::Contender &best = *search.running().front();
    Judgement judgement{{{best.move, 0}}, 0, chanceAfter(view.position, best)};
    for (const Search::Contender &entry : search.contenders()) {
        if (&entry != &best)
            judgement.ranking.push_back({entry.move, std::max(0, search.gap(best, entry).mean)});
    }
    if (&judged != &best)
        judgement.loss = judgement.ranking[1].loss;
    std::ranges::stable_sort(judgement.ranking, {}, &Option::loss);
    return judgement;
}

Move hintedMove(const SeatView &view, const Effort &effort)
{
    const Move searched = bestMove(view, hintPlan, {}, 0, effort);
    // A move that plays safe for the win may give points away, which is what the review counts.
    const Judgement judgement = judgeMove(view, searched);
    return gradeOf(judgement.loss) <= Grade::Good ? searched : judgement.ranking.front().move;
}

} // namespace metro
