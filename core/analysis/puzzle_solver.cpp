#include "core/analysis/puzzle_solver.h"

#include <unordered_map>

namespace metro {

namespace {

class BuildSearch
{
public:
    /// A byte for each tile: 0 while it is in hand, and then its square plus one.
    using Layout = std::uint64_t;

    BuildSearch(Seat seat, std::span<const Tile> tiles)
        : m_seat(seat)
        , m_tiles(tiles)
    {
    }

    /// Calls @p visit with each next placement and the final score that it allows.
    template <typename Visitor>
    void forEachPlacement(const Position &position, Layout layout, int left, Visitor visit)
    {
        IndexSet tried;
        for (int index = 0; index < std::ssize(m_tiles); ++index) {
            const Tile tile = m_tiles[index];
            if ((layout >> 8 * index & 0xff) != 0 || tried.contains(tile.design()))
                continue;
            tried.insert(tile.design());
            for (const Square square : position.legalSquares(tile)) {
                const Move move = Move::place(tile, square);
                const Layout next = layout | static_cast<Layout>(square + 1) << 8 * index;
                visit(move, scoreAfter(position, move, next, left - 1));
            }
        }
    }

private:
    int scoreAfter(const Position &before, const Move &move, Layout layout, int left)
    {
        // Every order of the same placements leads to the same board.
        if (const auto known = left > 0 ? m_known.find(layout) : m_known.end();
            known != m_known.end())
            return known->second;
        Position position = before;
        position.play(move);
        int best = position.score(m_seat);
        if (left == 0)
            return best;
        forEachPlacement(position, layout, left,
                         [&best](const Move &, int score) { best = std::max(best, score); });
        m_known.emplace(layout, best);
        return best;
    }

    Seat m_seat;
    std::span<const Tile> m_tiles;
    std::unordered_map<Layout, int> m_known;
};

constexpr int beyondAnyLead = 10'000;

/// The final lead of the mover of @p state after @p move, by alpha-beta search. Outside the window
/// from @p lowest to @p highest it is only a bound.
int finalLeadAfter(GameState state, const Move &move, int lowest, int highest)
{
    const Seat mover = state.position().turn();
    state.play(move);
    if (state.position().isOver())
        return state.position().score(mover) - state.position().score(1 - mover);

    // After a draw the same player goes on.
    const int sign = move.isDraw ? 1 : -1;
    int best = move.isDraw ? lowest : -highest;
    const int enough = move.isDraw ? highest : -lowest;
    for (const Move &next : state.moverView().legalMoves()) {
        best = std::max(best, finalLeadAfter(state, next, best, enough));
        if (best >= enough)
            break;
    }
    return sign * best;
}

std::vector<ProvenMove> bestFirst(std::vector<ProvenMove> moves)
{
    std::ranges::stable_sort(moves, std::greater(), &ProvenMove::result);
    return moves;
}

} // namespace

std::vector<ProvenMove> solveBuild(const Position &position, std::span<const Tile> tiles)
{
    std::vector<ProvenMove> moves;
    BuildSearch(position.turn(), tiles)
        .forEachPlacement(position, 0, static_cast<int>(tiles.size()),
                          [&](const Move &move, int score) {
                              moves.push_back({move, score - position.score(position.turn())});
                          });
    return bestFirst(std::move(moves));
}

std::vector<ProvenMove> solveEndgame(const GameState &state)
{
    std::vector<ProvenMove> moves;
    for (const Move &move : state.moverView().legalMoves())
        moves.push_back({move, finalLeadAfter(state, move, -beyondAnyLead, beyondAnyLead)});
    return bestFirst(std::move(moves));
}

} // namespace metro
