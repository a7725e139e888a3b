#include "core/game/saved_game.h"

#include <QUuid>

namespace metro {

SavedGame SavedGame::start(const Setup &setup, const Deck &deck)
{
    return {setup, deck, {}, 0, QUuid::createUuid().toString(QUuid::WithoutBraces), false};
}

GameState SavedGame::stateAtCursor() const
{
    GameState state = initialState();
    for (const Move &move : movesInForce())
        state.play(move);
    return state;
}

} // namespace metro
