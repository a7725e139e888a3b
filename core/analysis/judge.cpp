#include "core/analysis/judge.h"

#include "core/analysis/chance.h"
#include "core/engine/candidates.h"
#include "core/engine/rollout.h"
#include "core/rules/game_state.h"

#include <cmath>
#include <numeric>

namespace metro {

namespace {

/// Tiles laid after the judged move in an imagined duel: the reply, and the mover's next, which
/// shows the worth of a tile that was kept.
constexpr int judgedDepth = 2;
constexpr int gamesInRound = 12;
/// Beyond this, a loss need only be known in proportion to its size.
constexpr Worth largeLoss = 5 * onePoint / 2;
constexpr Worth mistakeBound = gradeBounds[static_cast<int>(Grade::Mistake) - 1];

struct Entry {
    Move move;
    /// The outcome of each imagined game that was played before the move was dropped.
    std::vector<Rollouts::Outcome> outcomes{};
};

/// By how much one move beats another, on the games that both have played.
struct Gap {
    Gap(const Entry &better, const Entry &worse)
    {
        const std::size_t games = std::min(better.outcomes.size(), worse.outcomes.size());
        double squares = 0;
        for (std::size_t game = 0; game < games; ++game) {
            const double gap = better.outcomes[game].lead - worse.outcomes[game].lead;
            mean += gap;
            squares += gap * gap;
        }
        const auto count = static_cast<double>(games);
        mean /= count;
        error = std::sqrt(std::max(0.0, squares / count - mean * mean) / (count - 1));
    }

    double mean = 0;
    double error = 0;
};

/// Each shuffle of the unseen tiles is cut at every place in turn, so that each tile comes equally
/// often to each hand and each turn.
class EvenDealer
{
public:
    EvenDealer(const SeatView &view, std::uint64_t seed)
        : m_unseen(view.unseen())
        , m_count(std::max(1, std::accumulate(m_unseen.begin(), m_unseen.end(), 0)))
        , m_random(seed, view.position.tilesLaid())
    {
    }

    const Deck &next()
    {
        if (m_dealt++ % m_count == 0)
            shuffleInto(m_deck, m_unseen, m_random);
        else
            std::rotate(m_deck.begin(), m_deck.begin() + 1, m_deck.begin() + m_count);
        return m_deck;
    }

    /// The number of games in the next round. Where it can, a round ends with the last cut of a
    /// shuffle, so that the deals stay even.
    int nextRound() const
    {
        if (m_count < gamesInRound)
            return (gamesInRound + m_count - 1) / m_count * m_count;
        const int left = m_count - m_dealt % m_count;
        return m_dealt >= m_count ? left : left / std::max(1, left / gamesInRound);
    }

private:
    TileCounts m_unseen;
    int m_count;
    Random m_random;
    Deck m_deck{};
    int m_dealt = 0;
};

bool haveSameEffect(const Move &one, const Move &other)
{
    return one == other
           || (!one.isDraw && !other.isDraw && one.square == other.square && one.tile == other.tile
               && one.laidTile() == other.laidTile());
}

/// The judged move comes first.
std::vector<Entry> entriesOf(const SeatView &view, const Move &judged, int count,
                             const Rollouts &rollouts)
{
    std::vector<RatedMove> rated;
    for (const Move &move : candidateMoves(view, 4 * count)) {
        if (move.isDraw || haveSameEffect(move, judged))
            continue;
        Position after = view.position;
        after.play(move);
        rated.push_back({move, rollouts.lead(after)});
    }
    std::ranges::stable_sort(rated, std::greater(), &RatedMove::worth);
    rated.resize(std::min<std::size_t>(count, rated.size()));

    std::vector<Entry> entries{{judged}};
    for (const RatedMove &other : rated)
        entries.push_back({other.move});
    if (view.position.canDraw() && !judged.isDraw)
        entries.push_back({Move::draw()});
    return entries;
}

/// The mover's chance of winning after the move of @p entry, averaged over the imagined games. They
/// have fewer tiles left than @p position, so their swing is scaled down.
double chanceAfter(const Position &position, const Entry &entry)
{
    const Seating &seating = position.seating();
    const Team team = seating.teamOf(position.turn());
    const SeatWorths expected = byTeam(expectedScores(position), seating);
    const Worth leadAtSight = winningLead(position, position.turn());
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

Advice Judgement::adviceOn(const SeatView &view, const Move &move) const
{
    const auto placement =
        std::ranges::find_if(ranking, [](const Option &option) { return !option.move.isDraw; });
    return placement == ranking.end() ? Advice{move} : adviceFor(view, move, placement->move);
}

Judgement judgeMove(const SeatView &view, const Move &move, const JudgingBudget &budget)
{
    const Rollouts rollouts(view.position);
    std::vector<Entry> entries = entriesOf(view, move, budget.candidates, rollouts);
    Entry &judged = entries.front();
    std::vector<Entry *> running;
    running.reserve(entries.size());
    for (Entry &entry : entries)
        running.push_back(&entry);

    // The cost of a rollout grows with the tiles that it lays, and counts double if they may be
    // turned.
    const int cost =
        (judgedDepth + view.position.playerCount() - 1) * (view.position.rules().rotation ? 2 : 1);
    EvenDealer dealer(view, budget.seed);
    for (int left = budget.rollouts * (judgedDepth + 1); left > 0;) {
        for (int game = dealer.nextRound(); game > 0; --game) {
            const GameState state = GameState::imagined(view, dealer.next());
            for (Entry *entry : running)
                entry->outcomes.push_back(rollouts.play(state, entry->move, judgedDepth, 1));
            left -= cost * static_cast<int>(running.size());
        }
        std::ranges::stable_sort(running, [](const Entry *one, const Entry *other) {
            return Gap(*one, *other).mean > 0;
        });
        const Entry &best = *running.front();
        std::erase_if(running, [&](const Entry *entry) {
            const Gap gap(best, *entry);
            return entry != &best && entry != &judged
                   && gap.mean > (budget.certainty - 1) * gap.error;
        });

        const Gap loss(best, judged);
        const bool isMistake = loss.mean - budget.certainty * loss.error >= mistakeBound;
        const bool isSettled = std::ranges::all_of(running, [&](const Entry *entry) {
            const Gap gap(*entry, judged);
            return gap.error <= budget.precision * std::max(1.0, loss.mean / largeLoss)
                   && (isMistake || gap.mean + budget.certainty * gap.error < mistakeBound);
        });
        if (isSettled)
            break;
    }

    const Entry &best = *running.front();
    Judgement judgement{
        {{best.move, 0}}, 0, chanceAfter(view.position, best), chanceAfter(view.position, judged)};
    for (const Entry &entry : entries) {
        if (&entry != &best)
            judgement.ranking.push_back(
                {entry.move, std::max(0, static_cast<Worth>(Gap(best, entry).mean))});
    }
    if (&judged != &best)
        judgement.loss = judgement.ranking[1].loss;
    std::ranges::stable_sort(judgement.ranking, {}, &Option::loss);
    return judgement;
}

} // namespace metro
