#include "core/analysis/review.h"

#include "core/rules/game_state.h"

namespace metro {

namespace {

constexpr int placementsTriedForLuck = 16;

/// Leaves in each hand only the tiles that its owner lays from it later on.
void hideUnplayedTiles(std::vector<Decision> &decisions)
{
    std::array<TileCounts, maxPlayers> laidLater{};
    for (std::size_t index = decisions.size(); index-- > 0;) {
        auto &[view, move] = decisions[index];
        if (!move.isDraw && !view.drawn)
            ++laidLater[view.position.turn()][move.tile.design()];
        TileCounts shown = laidLater[view.position.turn()];
        Hand known;
        for (const Tile tile : view.hand) {
            if (shown[tile.design()] > 0) {
                --shown[tile.design()];
                known.add(tile);
            }
        }
        view.hand = known;
    }
}

/// What the newest playable tile offers now, beyond what an unseen one would.
Worth luckOfNewestTile(const SeatView &view)
{
    const auto offerOf = [&](Tile tile) {
        const SeatView alone{view.position, Hand(tile), {}};
        const Appraisal appraisal(alone);
        return appraisal.gain(appraisal.bestPlacement(placementsTriedForLuck));
    };
    Hand older = view.playable();
    const Tile newest = older[older.size() - 1];
    older.remove(newest);
    TileCounts possible = view.unseen();
    ++possible[newest.design()];

    std::vector<Worth> offers;
    Worth sum = 0;
    for (int design = 0; design < designCount; ++design) {
        if (possible[design] > 0) {
            offers.insert(offers.end(), possible[design], offerOf(Tile(design)));
            sum += possible[design] * offers.back();
        }
    }
    // A poor tile is no bad luck if the player can draw or lay an older tile instead.
    const auto count = static_cast<int>(offers.size());
    Worth fallback =
        view.position.canDraw() ? sum / count : *std::min_element(offers.begin(), offers.end());
    for (const Tile tile : older)
        fallback = std::max(fallback, offerOf(tile));
    Worth usual = 0;
    for (const Worth offer : offers)
        usual += std::max(offer, fallback);
    return std::max(offerOf(newest), fallback) - usual / count;
}

SeatWorths luckOf(const std::vector<Decision> &decisions)
{
    SeatWorths luck{};
    std::array<bool, maxPlayers> keptHand{};
    for (const Decision &decision : decisions) {
        const SeatView &view = decision.view;
        const Seat seat = view.position.turn();
        if (view.drawn || (!keptHand[seat] && view.hand.size() == view.position.rules().handSize))
            luck[seat] += luckOfNewestTile(view);
        keptHand[seat] = view.drawn.has_value();
    }
    return luck;
}

} // namespace

std::string_view keyOf(Grade grade)
{
    constexpr std::array keys{"best", "good", "inaccuracy", "mistake", "blunder"};
    return keys[static_cast<int>(grade)];
}

std::vector<Decision> decisionsOf(GameState start, std::span<const Move> moves)
{
    std::vector<Decision> decisions;
    for (const Move &move : moves) {
        if (start.position().isOver())
            break;
        decisions.push_back({start.moverView(), move});
        start.play(move);
    }
    if (!start.position().isOver())
        hideUnplayedTiles(decisions);
    return decisions;
}

Verdict verdictOn(const Decision &decision, const JudgingBudget &budget)
{
    const Judgement judgement = judgeMove(decision.view, decision.move, budget);
    return {judgement, decision, judgement.adviceOn(decision.view, judgement.ranking.front().move)};
}

Worth Review::totalLoss(Seat seat) const
{
    Worth sum = 0;
    for (const Verdict &verdict : verdicts)
        sum += verdict.seat() == seat ? verdict.loss : 0;
    return sum;
}

Position Review::end() const
{
    Position position = verdicts.back().decision.view.position;
    position.play(verdicts.back().decision.move);
    return position;
}

Review reviewGame(const std::vector<Decision> &decisions, const Effort &effort,
                  const Strengths &known, const std::function<void()> &onVerdict)
{
    Review review;
    if (decisions.empty())
        return review;
    review.verdicts.resize(decisions.size());
    parallelFor(static_cast<int>(decisions.size()), effort, [&](int index) {
        review.verdicts[index] = verdictOn(decisions[index]);
        if (onVerdict)
            onVerdict();
    });
    if (effort.cancelled())
        return {};

    const Position &start = decisions.front().view.position;
    std::vector<Move> moves;
    std::ranges::transform(decisions, std::back_inserter(moves), &Decision::move);
    review.strengths = strengthsAfter(start, moves, known);
    review.odds = oddsThrough(start, moves, review.strengths);
    review.luck = luckOf(decisions);
    return review;
}

} // namespace metro
