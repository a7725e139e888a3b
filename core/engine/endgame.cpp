#include "core/engine/endgame.h"

#include "core/rules/game_state.h"

#include <limits>

namespace metro {

namespace {

/// The mean of @p valueWith over the tiles of the pile, which are the unlaid ones in neither hand.
template <typename Value>
int meanOverPile(const Position &position, const Hand &one, const Hand &other,
                 const Value &valueWith)
{
    TileCounts pile = position.unlaidTiles();
    for (const Hand &hand : {one, other}) {
        for (const Tile tile : hand)
            --pile[tile.design()];
    }
    int sum = 0;
    int count = 0;
    for (int design = 0; design < designCount; ++design) {
        if (pile[design] > 0)
            sum += pile[design] * valueWith(Tile(design));
        count += pile[design];
    }
    return sum / std::max(count, 1);
}

} // namespace

Endgame::Endgame(const Position &start, Aim aim, std::size_t memoSize)
    : m_taken(start.board().occupied())
    , m_aim(aim)
    , m_memo(memoSize)
{
}

Move Endgame::bestMove(const GameState &state) const
{
    const Position &position = state.position();
    const Hands hands{state.moverView().hand, state.view(position.nextTurn()).hand};
    const auto [placement, worth] = bestPlacement(position, hands, state.moverView().playable());
    return position.canDraw() && valueOfDraw(position, hands) > worth ? Move::draw() : placement;
}

// NOLINTBEGIN(misc-no-recursion): each step lays one of the last few tiles.
int Endgame::value(const Position &position, const Hands &hands) const
{
    if (position.isOver())
        return valueOf(
            m_aim,
            (position.score(position.turn()) - position.score(position.nextTurn())) * onePoint, 0);
    return m_memo.answer(MemoKey(position, m_taken).with(hands.mover).with(hands.rival), [&] {
        const int laying = bestPlacement(position, hands, hands.mover).second;
        return position.canDraw() ? std::max(laying, valueOfDraw(position, hands)) : laying;
    });
}

int Endgame::valueOfDraw(const Position &position, const Hands &hands) const
{
    Position drawn = position;
    drawn.play(Move::draw());
    return meanOverPile(position, hands.mover, hands.rival,
                        [&](Tile tile) { return bestPlacement(drawn, hands, Hand(tile)).second; });
}

std::pair<Move, int> Endgame::bestPlacement(const Position &position, const Hands &hands,
                                            const Hand &playable) const
{
    std::pair best(Move(), std::numeric_limits<int>::min());
    forEachPlacement(position, playable, [&](const Move &move) {
        if (const int worth = valueOfPlacement(position, hands, move); worth > best.second)
            best = {move, worth};
    });
    return best;
}

int Endgame::valueOfPlacement(const Position &position, Hands hands, const Move &move) const
{
    Position after = position;
    after.play(move);
    if (!position.hasDrawn())
        hands.mover.remove(move.tile);
    if (!position.canDraw())
        return -value(after, {hands.rival, hands.mover});
    return meanOverPile(after, hands.mover, hands.rival, [&](Tile tile) {
        Hand refilled = hands.mover;
        refilled.add(tile);
        return -value(after, {hands.rival, refilled});
    });
}
// NOLINTEND(misc-no-recursion)

} // namespace metro
