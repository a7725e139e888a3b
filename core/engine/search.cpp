#include "core/engine/search.h"

#include "core/engine/candidates.h"
#include "core/rules/game_state.h"

#include <cmath>
#include <numeric>

namespace metro {

namespace {

/// BoardNetwork picks the candidates from this many times as many of LineNetwork's best.
constexpr int placementsPerCandidate = 4;
/// So few unseen tiles have at most 120 orders.
constexpr int fewUnseen = 5;

bool haveSameEffect(const Move &one, const Move &other)
{
    return one == other
           || (!one.isDraw && !other.isDraw && one.square == other.square && one.tile == other.tile
               && one.laidTile() == other.laidTile());
}

} // namespace

Search::Search(const SeatView &view, const SearchPlan &plan, Aim aim, std::uint64_t seed,
               const Taste &taste, const std::optional<Move> &judged)
    : m_view(view)
    , m_aim(aim)
    , m_hasJudged(judged.has_value())
    , m_rollouts(view.position, aim, plan.solvedTiles, plan.games)
    , m_random(seed, view.position.tilesLaid())
{
    if (judged)
        m_contenders.push_back({*judged});
    addCandidates(plan.candidates, taste);
    for (Contender &contender : m_contenders)
        m_running.push_back(&contender);
}

void Search::addCandidates(int count, const Taste &taste)
{
    const Position &position = m_view.position;
    const auto isNew = [this](const Move &move) {
        return !m_hasJudged || !haveSameEffect(move, m_contenders.front().move);
    };
    // A move gains less the more rivals there are, so a liking shrinks too, or it would outweigh
    // the gains.
    const int rivals = position.seating().rivalCount();
    const auto liking = [&](const Move &move) { return taste.liking(position, move) / rivals; };
    std::vector<RatedMove> rated;
    for (const Move &move : candidateMoves(m_view, placementsPerCandidate * count)) {
        if (move.isDraw || !isNew(move))
            continue;
        Position after = position;
        after.play(move);
        rated.push_back({move, m_rollouts.lead(after, position.turn()) + liking(move)});
    }
    std::ranges::stable_sort(rated, std::greater(), &RatedMove::worth);
    rated.resize(std::min<std::size_t>(count, rated.size()));
    for (const RatedMove &entry : rated)
        m_contenders.push_back({entry.move, liking(entry.move)});

    // In real play a drawn tile is laid after a search, which gains about this much more than the
    // quick choice of an imagined game. The review judges that placement by itself.
    const bool isLaidQuickly = m_aim == Aim::Win && position.pileSize() >= fewUnseen;
    const Worth allowance = isLaidQuickly ? 3 * onePoint / 10 : 0;
    if (taste.mayDraw(position) && isNew(Move::draw()))
        m_contenders.push_back({Move::draw(), allowance + liking(Move::draw())});
}

/// Each shuffle of the unseen tiles is cut at every place in turn. Each tile then comes equally
/// often to each hand and each turn, which takes most of the luck out of the sum.
std::vector<Deck> Search::deal(int games)
{
    const TileCounts unseen = m_view.unseen();
    const int count = countOf(unseen);
    const auto tiles = std::span(m_deck).first(count);
    std::vector<Deck> deals;
    if (count <= fewUnseen) {
        const auto designOf = [](Tile tile) { return tile.design(); };
        shuffleInto(m_deck, unseen, m_random);
        std::ranges::sort(tiles, {}, designOf);
        do
            deals.push_back(m_deck);
        while (std::ranges::next_permutation(tiles, {}, designOf).found);
        m_isComplete = true;
        return deals;
    }

    // Where it can, a round ends with the last cut of a shuffle, so that the deals stay even.
    const int left = count - m_dealt % count;
    const int size = left < games || m_dealt >= count
                         ? left + std::max(games - left + count - 1, 0) / count * count
                         : left / (left / games);
    while (std::ssize(deals) < size) {
        if (m_dealt++ % count == 0)
            shuffleInto(m_deck, unseen, m_random);
        else
            std::rotate(tiles.begin(), tiles.begin() + 1, tiles.end());
        deals.push_back(m_deck);
    }
    return deals;
}

int Search::playRound(int games, const PlayOut &playOut, const Effort &effort)
{
    const std::vector<Deck> deals = deal(games);
    const std::size_t played = m_running.front()->outcomes.size();
    for (Contender *contender : m_running)
        contender->outcomes.resize(played + deals.size());
    parallelFor(static_cast<int>(deals.size()), effort, [&](int game) {
        const GameState state = GameState::imagined(m_view, deals[game]);
        for (Contender *contender : m_running)
            contender->outcomes[played + game] = m_rollouts.play(state, contender->move, playOut);
    });
    std::ranges::stable_sort(m_running, std::greater(), [this](const Contender *contender) {
        std::int64_t sum = 0;
        for (std::size_t game = 0; game < contender->outcomes.size(); ++game)
            sum += valueIn(*contender, game);
        return sum;
    });
    return static_cast<int>(deals.size() * m_running.size());
}

void Search::dropBehind(int tenths, std::size_t most)
{
    const Contender &best = *m_running.front();
    std::vector<Contender *> kept;
    for (Contender *contender : m_running) {
        const Gap behind = gap(best, *contender);
        if (contender == &best || (m_hasJudged && contender == m_contenders.data())
            || (kept.size() < most && 10 * behind.mean < tenths * behind.error))
            kept.push_back(contender);
    }
    m_running = kept;
}

int Search::valueIn(const Contender &contender, std::size_t game) const
{
    const Rollouts::Outcome &outcome = contender.outcomes[game];
    return valueOf(m_aim, outcome.lead + contender.liking, outcome.tilesLeft);
}

Search::Gap Search::gap(const Contender &better, const Contender &worse) const
{
    const std::int64_t games = std::min(std::ssize(better.outcomes), std::ssize(worse.outcomes));
    std::int64_t sum = 0;
    std::int64_t squares = 0;
    for (std::int64_t game = 0; game < games; ++game) {
        const std::int64_t difference = valueIn(better, game) - valueIn(worse, game);
        sum += difference;
        squares += difference * difference;
    }
    const std::int64_t mean = sum / std::max<std::int64_t>(games, 1);
    const std::int64_t variance =
        m_isComplete || games < 2 ? 0 : (squares / games - mean * mean) / (games - 1);
    // A square root is rounded alike on every processor.
    return {static_cast<int>(mean),
            static_cast<int>(std::sqrt(std::max<std::int64_t>(variance, 0)))};
}

} // namespace metro
