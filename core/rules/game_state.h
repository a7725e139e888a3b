#pragma once

#include "core/rules/deck.h"
#include "core/rules/seat_view.h"

namespace metro {

/// A whole game at one moment, hidden tiles included. Cheap to copy; never allocates.
class GameState
{
public:
    GameState(const Seating &seating, const Rules &rules, const Deck &deck);

    /// One of the games that fit @p view, the view of the player to move, with the tiles that it
    /// doesn't show dealt at random.
    static GameState imagined(const SeatView &view, Random &random);
    /// Like the above, but deals the hidden tiles from the front of @p unseen: first the hands,
    /// then the pile.
    static GameState imagined(const SeatView &view, const Deck &unseen);

    const Position &position() const { return m_mover.position; }
    /// The view of the player to move. It follows the game, and costs no copy.
    const SeatView &moverView() const { return m_mover; }
    SeatView view(Seat seat) const
    {
        return seat == position().turn() ? m_mover : SeatView{position(), m_hands[seat], {}};
    }

    /// Which tiles the pile has, but not in what order. With all hands face up anybody can tell.
    TileCounts pileTiles() const;

    /// Why @p move is illegal, or nothing if it is legal.
    std::optional<Refusal> refusal(const Move &move) const;
    /// Plays a legal move.
    void play(const Move &move);

    bool operator==(const GameState &) const = default;

private:
    explicit GameState(const SeatView &mover)
        : m_mover(mover)
    {
    }
    Tile takeTopTile() { return m_deck[m_top++]; }
    bool accountsForEveryTile() const;

    SeatView m_mover;
    Deck m_deck{};
    std::array<Hand, maxPlayers> m_hands{};
    std::uint8_t m_top = 0;
};

} // namespace metro
