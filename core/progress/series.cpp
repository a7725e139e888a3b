#include "core/progress/series.h"

namespace metro {

Game Series::nextGame() const
{
    const int round = finishedGames();
    const SavedGame save{setup,
                         shuffledDeck(firstDeal + round),
                         {},
                         0,
                         id + QStringLiteral("/game-") + QString::number(round + 1)};
    return {.save = save, .origin = Origin::series(id, round), .isOnlyLookedAt = true};
}

void Series::add(const Game &game)
{
    games.push_back(game);
    setup = game.save.setup;
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
}

} // namespace metro
