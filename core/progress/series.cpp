#include "core/progress/series.h"

#include "core/progress/ways_to_play.h"

namespace metro {

QString Series::idOfNextGame() const
{
    return id + QStringLiteral("/game-") + QString::number(finishedGames() + 1);
}

Game Series::nextGame() const
{
    const int round = finishedGames();
    SavedGame save = freeGame(setup, shuffledDeck(firstDeal + round)).save;
    save.id = idOfNextGame();
    return {.save = save, .origin = Origin::series(id, round), .isOnlyLookedAt = true};
}

void Series::add(const Game &game)
{
    hasNextBegun = false;
    games.push_back(game);
    setup = game.save.setup;
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
}

} // namespace metro
