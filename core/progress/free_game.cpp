#include "core/progress/free_game.h"

#include <QRandomGenerator>

namespace metro {

std::unique_ptr<FreeGame> FreeGame::returnMatch(const SavedGame &game)
{
    Setup setup = game.setup;
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
    return std::make_unique<FreeGame>(setup, game.deck);
}

SavedGame FreeGame::nextGame()
{
    const Deck random = shuffledDeck(QRandomGenerator::global()->generate64());
    return SavedGame::start(m_setup, std::exchange(m_firstDeck, std::nullopt).value_or(random));
}

} // namespace metro
