#include "core/engine/rollout.h"

#include "core/engine/board_network.h"
#include "core/engine/candidates.h"
#include "core/rules/game_state.h"

namespace metro {

namespace {

/// A drawn tile decides the draw's worth, so it is laid with more care than later ones.
constexpr int drawnTileChoices = 4;
/// Appraisal::hastyDrawGain() underrates a draw in a duel by about this much, because the placement
/// that looks best at a glance is not always the best.
constexpr Worth gainBeyondGlance = 6 * onePoint / 5;
/// With this few tiles beyond the horizon, an imagined game goes on to the true result.
constexpr int lastTiles = 3;

constexpr std::size_t memorySize = 1 << 14;
/// The low bits of an entry hold the lead plus half their range, and the others its board's hash.
constexpr std::uint64_t leadMask = (1 << 19) - 1;
constexpr Worth leadOffset = 1 << 18;

} // namespace

Rollouts::Rollouts(const Position &start)
    : m_seat(start.turn())
    , m_occupied(start.board().occupied())
    , m_isKnown(BoardNetwork::knows(start))
    , m_memory(m_isKnown ? memorySize : 0)
{
}

Worth Rollouts::lead(const Position &position) const
{
    if (!m_isKnown)
        return winningLead(position, m_seat);

    std::uint64_t hash = ~std::uint64_t{0};
    for (const Square square : position.board().occupied() - m_occupied)
        hash =
            Random(hash + square * designCount + position.board().tileAt(square).design()).next();
    std::atomic<std::uint64_t> &slot = m_memory[hash % memorySize];
    const std::uint64_t entry = slot.load(std::memory_order_relaxed);
    if ((entry ^ hash) <= leadMask)
        return static_cast<Worth>(entry & leadMask) - leadOffset;
    const Worth lead =
        std::clamp(BoardNetwork::trained().lead(position, m_seat), -leadOffset, leadOffset - 1);
    slot.store((hash & ~leadMask) + (lead + leadOffset), std::memory_order_relaxed);
    return lead;
}

Move Rollouts::pick(const Position &position, const Appraisal::Shortlist &list, int choices) const
{
    // A placement far behind the best isn't worth asking about. The gaps widen as the game goes on.
    const Worth closeEnough = onePoint * (30 + position.tilesLaid()) / 20;
    int count = 1;
    while (m_isKnown && count < std::min(choices, list.size)
           && list.moves[count].worth + closeEnough >= list.moves[0].worth)
        ++count;
    RatedMove best = list.moves[0];
    for (int index = 0; index < count && count > 1; ++index) {
        Position after = position;
        after.play(list.moves[index].move);
        const Worth worth = position.turn() == m_seat ? lead(after) : -lead(after);
        if (index == 0 || worth > best.worth)
            best = {list.moves[index].move, worth};
    }
    return best.move;
}

Rollouts::Outcome Rollouts::play(GameState state, const Move &move, int depth, int choices) const
{
    const Position &position = state.position();
    int horizon = position.tilesLaid() + 1 + depth + position.playerCount() - minPlayers;
    if (horizon + lastTiles >= tileCount)
        horizon = tileCount;
    const int width = std::min(Appraisal::widestShortlist, 3 + 4 * choices);

    state.play(move);
    if (move.isDraw) {
        state.play(pick(position,
                        Appraisal(state.moverView()).shortlist(Appraisal::widestShortlist),
                        drawnTileChoices));
    }
    while (position.tilesLaid() < horizon && !position.isOver()) {
        const Appraisal appraisal(state.moverView());
        Appraisal::Shortlist list = appraisal.shortlist(width);
        const Worth allowance = gainBeyondGlance / (position.seating().teamCount() - 1);
        if (position.canDraw() && appraisal.hastyDrawGain() + allowance > list.moves[0].worth) {
            // A draw leaves the board as it was, so the appraisal holds for the drawn tile.
            state.play(Move::draw());
            list = appraisal.shortlist(width);
        }
        state.play(pick(position, list, choices));
    }
    return {lead(position), tileCount - position.tilesLaid()};
}

} // namespace metro
