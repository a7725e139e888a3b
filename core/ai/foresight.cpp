#include "core/ai/foresight.h"

#include "core/ai/appraisal.h"
#include "core/ai/board_network.h"
#include "core/ai/search.h"
#include "core/rules/game_state.h"

#include <cstdlib>
#include <numeric>

namespace metro {

namespace {

constexpr int glanceWidth = 8;
/// A placement this far behind the best, by LineNetwork, isn't worth asking BoardNetwork about.
constexpr Worth closeEnough = 3 * onePoint / 2;
/// A drawn tile decides the draw's worth, so it is laid with more care than later ones.
constexpr int drawnTileChoices = 4;
/// In earnest a drawn tile is laid after a search, which gains about this much on first sight.
constexpr Worth drawAllowance = onePoint / 4;
/// With this few tiles beyond the horizon, an imagined game goes on to the true result.
constexpr int lastTiles = 3;
/// Fewer games than this say too little to drop a move.
constexpr int fewestGames = 24;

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

Worth leadOf(const Position &position, Seat seat)
{
    return BoardNetwork::knows(position) ? BoardNetwork::trained().lead(position, seat)
                                         : winningLead(position, seat);
}

/// Lays the mover's best tile. Returns their lead after it, if choosing it has shown that.
std::optional<Worth> layBest(GameState &state, const Appraisal &appraisal, int width, int choices)
{
    const Position &position = state.position();
    const Appraisal::Shortlist list = appraisal.shortlist(width);
    int count = 1;
    while (count < std::min(choices, list.size)
           && list.moves[count].worth + closeEnough >= list.moves[0].worth)
        ++count;
    if (count == 1 || !BoardNetwork::knows(position)) {
        state.play(list.moves[0].move);
        return std::nullopt;
    }
    RatedMove best;
    for (int index = 0; index < count; ++index) {
        Position after = position;
        after.play(list.moves[index].move);
        const Worth lead = leadOf(after, position.turn());
        if (index == 0 || lead > best.worth)
            best = {list.moves[index].move, lead};
    }
    state.play(best.move);
    return best.worth;
}

/// The mover's lead at the horizon of one imagined game, as a chance to win on some scale.
int outcomeOf(GameState state, const Contender &contender, const Foresight &foresight)
{
    const Position &position = state.position();
    const Seat seat = position.turn();
    int horizon = position.tilesLaid() + 1 + foresight.depth + position.playerCount() - minPlayers;
    if (horizon + lastTiles >= tileCount)
        horizon = tileCount;

    std::optional<Worth> lastMoversLead;
    state.play(contender.move);
    if (position.hasDrawn()) {
        lastMoversLead = layBest(state, Appraisal(state.moverView()), Appraisal::widestShortlist,
                                 drawnTileChoices);
    }
    while (position.tilesLaid() < horizon && !position.isOver()) {
        const Appraisal appraisal(state.moverView());
        // A draw leaves the board as it was, so the appraisal holds for the drawn tile.
        if (position.canDraw() && appraisal.handAdvantage() < 0)
            state.play(Move::draw());
        lastMoversLead = layBest(state, appraisal, glanceWidth, foresight.choices);
    }

    std::int64_t lead = contender.liking;
    if (lastMoversLead)
        lead += position.turn() == seat ? -*lastMoversLead : *lastMoversLead;
    else
        lead += leadOf(position, seat);
    // A lead counts for less the safer it is, but more is always better.
    const int doubt = (5 + 2 * (tileCount - position.tilesLaid())) * onePoint;
    return static_cast<int>(lead * 1'000'000 / (std::abs(lead) + doubt));
}

std::vector<Contender> contendersOf(const SeatView &view, int count, const Taste &taste)
{
    const Position &position = view.position;
    const bool isKnown = BoardNetwork::knows(position);
    const Appraisal appraisal(view);
    std::vector<RatedMove> rated;
    for (const Move &move : candidateMoves(view, 3 * count)) {
        if (move.isDraw)
            continue;
        Position after = position;
        after.play(move);
        const Worth worth = isKnown ? leadOf(after, position.turn()) : appraisal.gain(move);
        rated.push_back({move, worth + taste.liking(position, move)});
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

/// Whether @p other is behind by more than @p tenths / 10 standard errors, game for game.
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

Move foreseenMove(const SeatView &view, const Foresight &foresight, const Taste &taste,
                  std::uint64_t seed, const Effort &effort)
{
    std::vector<Contender> contenders = contendersOf(view, foresight.candidates, taste);
    Random random(seed);
    for (int spent = 0;
         contenders.size() > 1 && spent < foresight.rollouts && !effort.cancelled();) {
        const std::size_t played = contenders.front().outcomes.size();
        std::vector<Deck> deals;
        while (deals.size() < fewestGames)
            addEvenDeals(deals, view.unseen(), random);
        deals.resize(std::min(deals.size(), 1 + foresight.rollouts / contenders.size()));
        for (Contender &contender : contenders)
            contender.outcomes.resize(played + deals.size());
        parallelFor(static_cast<int>(deals.size()), effort, [&](int game) {
            const GameState state = GameState::imagined(view, deals[game]);
            for (Contender &contender : contenders)
                contender.outcomes[played + game] = outcomeOf(state, contender, foresight);
        });
        spent += static_cast<int>(deals.size() * contenders.size());

        std::ranges::stable_sort(contenders, std::greater(), &Contender::sum);
        // The less of the budget is left, the less doubt keeps a move in the race.
        const int tenths = 20 - 14 * std::min(spent, foresight.rollouts) / foresight.rollouts;
        contenders.erase(std::remove_if(contenders.begin() + 1, contenders.end(),
                                        [&](const Contender &other) {
                                            return isClearlyWorse(other, contenders[0], tenths);
                                        }),
                         contenders.end());
    }
    return contenders.front().move;
}

} // namespace metro
