#include "core/rules/game_state.h"

#include <cassert>
#include <type_traits>

namespace metro {

static_assert(std::is_trivially_copyable_v<GameState>);

GameState::GameState(const Seating &seating, const Rules &rules, const Deck &deck)
    : m_mover{Position(seating, rules), {}, {}}
    , m_deck(deck)
{
    for (int dealt = 0; dealt < seating.playerCount() * rules.handSize; ++dealt)
        m_hands[dealt % seating.playerCount()].add(takeTopTile());
    m_mover.hand = m_hands[0];
}

GameState GameState::imagined(const SeatView &view, Random &random)
{
    Deck unseen{};
    shuffleInto(unseen, view.unseen(), random);
    return imagined(view, unseen);
}

GameState GameState::imagined(const SeatView &view, const Deck &unseen)
{
    const Position &position = view.position;
    GameState state(view);
    state.m_deck = unseen;
    state.m_hands[position.turn()] = view.hand;

    // Once the pile is empty the hands shrink in playing order, so the mover's is the fullest.
    const int held = tileCount - position.tilesLaid() - position.pileSize() - (view.drawn ? 1 : 0);
    for (int dealt = 0; dealt < held; ++dealt) {
        Hand &hand = state.m_hands[(position.turn() + dealt) % position.playerCount()];
        if (hand.size() <= dealt / position.playerCount())
            hand.add(state.takeTopTile());
    }
    state.m_mover.hand = state.m_hands[position.turn()];
    return state;
}

std::optional<Refusal> GameState::refusal(const Move &move) const
{
    if (!move.isDraw && position().status() != Status::Finished
        && !m_mover.playable().contains(move.tile))
        return position().hasDrawn() ? Refusal::MustLayDrawnTile : Refusal::TileNotInHand;
    return position().refusal(move);
}

void GameState::play(const Move &move)
{
    assert(!refusal(move));
    if (move.isDraw) {
        m_mover.drawn = takeTopTile();
    } else if (m_mover.drawn) {
        m_mover.drawn.reset();
    } else {
        Hand &hand = m_hands[position().turn()];
        hand.remove(move.tile);
        if (position().pileSize() > 0)
            hand.add(takeTopTile());
    }
    m_mover.position.play(move);
    m_mover.hand = m_hands[position().turn()];
    assert(accountsForEveryTile());
}

TileCounts GameState::pileTiles() const
{
    TileCounts counts{};
    for (int depth = 0; depth < position().pileSize(); ++depth)
        ++counts[m_deck[m_top + depth].design()];
    return counts;
}

bool GameState::accountsForEveryTile() const
{
    TileCounts counts = pileTiles();
    for (const Hand &hand : m_hands) {
        for (const Tile tile : hand)
            ++counts[tile.design()];
    }
    if (m_mover.drawn)
        ++counts[m_mover.drawn->design()];
    return counts == position().unlaidTiles();
}

} // namespace metro
