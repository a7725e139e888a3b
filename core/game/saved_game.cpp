#include "core/game/saved_game.h"

#include <QUuid>

namespace metro {

SavedGame SavedGame::start(const Setup &setup, const Deck &deck)
{
    return {setup, deck, {}, 0, QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

GameState SavedGame::stateAtCursor() const
{
    GameState state = initialState();
    for (const Move &move : movesInForce())
        state.play(move);
    return state;
}

bool SavedGame::includes(const SavedGame &other) const
{
    return id == other.id && deck == other.deck && setup.rules == other.setup.rules
           && playerCount() == other.playerCount() && (!id.isEmpty() || setup == other.setup)
           && other.moves.size() <= moves.size()
           && std::equal(other.moves.begin(), other.moves.end(), moves.begin());
}

void SavedGame::recallHelp(const SavedGame &other)
{
    if (id.isEmpty() || id != other.id || playerCount() != other.playerCount())
        return;
    assisted |= other.assisted;
    seatsChanged = seatsChanged || other.seatsChanged;
    if (!beforeHelp)
        beforeHelp = other.beforeHelp;
}

} // namespace metro
