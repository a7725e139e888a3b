#include "core/progress/free_game.h"

#include <QRandomGenerator>

namespace metro {

std::unique_ptr<FreeGame> FreeGame::returnMatch(const SavedGame &game)
{
    Setup setup = game.setup;
    // Namesakes are known by their order at the table, which is about to change.
    const QStringList persons = personsOf(setup.players);
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
        const Player &player = game.setup.players[seat];
        const auto isNamesake = [&](const Player &other) { return other.name == player.name; };
        if (!player.name.isEmpty()
            && std::count_if(setup.players.begin(), setup.players.end(), isNamesake) > 1)
            setup.players[seat].person = persons[seat];
    }
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
    return std::make_unique<FreeGame>(setup, game.deck);
}

SavedGame FreeGame::nextGame()
{
    const Deck random = shuffledDeck(QRandomGenerator::global()->generate64());
    return SavedGame::start(m_setup, std::exchange(m_firstDeck, std::nullopt).value_or(random));
}

} // namespace metro
