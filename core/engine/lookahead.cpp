#include "core/engine/lookahead.h"

#include "core/engine/candidates.h"
#include "core/engine/rollout.h"
#include "core/rules/game_state.h"

#include <cstdlib>
#include <numeric>

namespace metro {

namespace {

/// A bonus for drawing. In real play a drawn tile is laid after a search, which gains about this
/// much more than the quick choice made in an imagined game.
constexpr Worth drawAllowance = 3 * onePoint / 10;
/// The first round only weeds out poor moves, so before lateTile its games are at most this deep.
constexpr int firstRoundDepth = 2;
constexpr int lateTile = 48;
/// At most this many moves survive the first round.
constexpr std::size_t finalists = 5;
/// Fewer games than this say too little to drop a move.
constexpr int fewestGames = 24;
/// From this tile on, a deep search does more work, because games are then quicker to imagine and
/// one tile can swing many points.
constexpr int middleTile = 24;

struct Contender {
    Move move;
    Worth liking = 0;
    /// One for each imagined game so far.
    std::vector<int> outcomes;

    std::int64_t sum() const
    {
        return std::reduce(outcomes.begin(), outcomes.end(), std::int64_t{});
    }
};

/// A lead counts for less the safer it is, but more is always better.
int chanceOf(const Rollouts::Outcome &outcome, Worth liking)
{
    const std::int64_t lead = outcome.lead + liking;
    const int doubt = (5 + 2 * outcome.tilesLeft) * onePoint;
    return static_cast<int>(lead * 1'000'000 / (std::abs(lead) + doubt));
}

std::vector<Contender> contendersOf(const SeatView &view, int count, const Taste &taste,
                                    const Rollouts &rollouts)
{
    const Position &position = view.position;
    std::vector<RatedMove> rated;
    for (const Move &move : candidateMoves(view, 3 * count)) {
        if (move.isDraw)
            continue;
        Position after = position;
        after.play(move);
        rated.push_back({move, rollouts.lead(after) + taste.liking(position, move)});
    }
    std::ranges::stable_sort(rated, std::greater(), &RatedMove::worth);
    rated.resize(std::min<std::size_t>(count, rated.size()));

    std::vector<Contender> contenders;
    contenders.reserve(rated.size() + 1);
    for (const RatedMove &entry : rated)
        contenders.push_back({entry.move, taste.liking(position, entry.move), {}});
    if (taste.mayDraw(position))
        contenders.push_back(
            {Move::draw(), drawAllowance + taste.liking(position, Move::draw()), {}});
    return contenders;
}

/// One shuffle of the unseen tiles, cut at every place. Each tile then comes equally often to each
/// hand and each turn, which takes most of the luck out of the sum.
void addEvenDeals(std::vector<Deck> &deals, const TileCounts &unseen, Random &random)
{
    const int count = std::accumulate(unseen.begin(), unseen.end(), 0);
    Deck deck{};
    shuffleInto(deck, unseen, random);
    deals.push_back(deck);
    for (int cut = 1; cut < count; ++cut) {
        std::rotate(deck.begin(), deck.begin() + 1, deck.begin() + count);
        deals.push_back(deck);
    }
}

/// Whether @p other is behind by @p tenths / 10 standard errors, game for game.
bool isClearlyWorse(const Contender &other, const Contender &best, int tenths)
{
    std::int64_t sum = 0;
    std::int64_t squares = 0;
    for (std::size_t game = 0; game < best.outcomes.size(); ++game) {
        const std::int64_t gap = (best.outcomes[game] - other.outcomes[game]) / 16;
        sum += gap;
        squares += gap * gap;
    }
    return 100 * sum * sum >= tenths * tenths * squares;
}

} // namespace

Move moveByLookahead(const SeatView &view, const Lookahead &lookahead, const Taste &taste,
                     std::uint64_t seed, const Effort &effort)
{
    const Rollouts rollouts(view.position);
    std::vector<Contender> contenders = contendersOf(view, lookahead.candidates, taste, rollouts);
    // Late games are cheaper to imagine, and more hangs on them.
    const int tilesLaid = view.position.tilesLaid();
    const bool takesCare = lookahead.depth > firstRoundDepth && tilesLaid >= middleTile;
    const int budget = lookahead.rollouts * (takesCare ? 90 : 45) / (tileCount + 15 - tilesLaid);
    Random random(seed);
    for (int spent = 0; contenders.size() > 1 && spent < budget && !effort.cancelled();) {
        const std::size_t played = contenders.front().outcomes.size();
        std::vector<Deck> deals;
        while (std::ssize(deals) < (takesCare ? 2 : 1) * fewestGames)
            addEvenDeals(deals, view.unseen(), random);
        deals.resize(std::min(deals.size(), 1 + budget / contenders.size()));
        for (Contender &contender : contenders)
            contender.outcomes.resize(played + deals.size());
        const bool isQuick = played == 0 && tilesLaid < lateTile;
        const int depth = isQuick ? std::min(firstRoundDepth, lookahead.depth) : lookahead.depth;
        const int choices = isQuick ? 1 : lookahead.choices + (takesCare ? 1 : 0);
        parallelFor(static_cast<int>(deals.size()), effort, [&](int game) {
            const GameState state = GameState::imagined(view, deals[game]);
            for (Contender &contender : contenders) {
                contender.outcomes[played + game] = chanceOf(
                    rollouts.play(state, contender.move, depth, choices), contender.liking);
            }
        });
        spent += static_cast<int>(deals.size() * contenders.size());

        std::ranges::stable_sort(contenders, std::greater(), &Contender::sum);
        // As the budget runs out, a smaller gap to the best move is enough to drop a move.
        const int tenths =
            (isQuick ? 25 : 20 - 14 * std::min(spent, budget) / budget) + (takesCare ? 5 : 0);
        contenders.resize(std::min(contenders.size(), finalists));
        contenders.erase(std::remove_if(contenders.begin() + 1, contenders.end(),
                                        [&](const Contender &other) {
                                            return isClearlyWorse(other, contenders[0], tenths);
                                        }),
                         contenders.end());
    }
    return contenders.front().move;
}

} // namespace metro
