#include "core/progress/game.h"

namespace metro {

std::vector<SeatResult> resultsAt(const Position &position, Seat resigned)
{
    std::vector<SeatResult> results;
    for (const Seat seat : position.seating().seats()) {
        int longest = 0;
        for (const Station station : stationsOf(seat, position.playerCount()))
            longest = std::max(longest, position.board().line(station).length);
        results.push_back({position.score(seat), longest,
                           resigned == nobody
                               ? position.place(seat) == 1 && !position.seating().isCrew()
                               : seat != resigned});
    }
    return results;
}

std::vector<SeatResult> Game::resultsSoFar() const
{
    return isFinished() ? results : resultsAt(save.stateAtCursor().position());
}

Game Game::resigned() const
{
    constexpr int tilesThatCommit = 5;
    Game game = *this;
    game.save = save.atFurthest();
    const Seat seat = save.duel().value().seat;
    const int ownTiles = (game.save.stateAtCursor().position().tilesLaid() + 1 - seat) / minPlayers;
    game.save.events.add(ownTiles < tilesThatCommit ? Event::Withdrawal : Event::Resignation, seat);
    game.date = {};
    return game;
}

void Game::settle()
{
    results.clear();
    reward.reset();
    if (!save.hasEnded())
        return;
    results = resultsAt(save.furthestPosition(), save.events.resigned());
    const std::optional<Duel> duel = save.duel();
    if (!duel || counts().rating == Rated::Never)
        return;
    const Standing standing =
        standingOf(save.initialState(), save.moves, duel->seat, duel->opponent);
    if (const std::optional<RatedGame> rated = ratedGameOf(save, origin, standing))
        reward = {save.setup.players[duel->seat].person, *rated};
}

Game Game::freeCopy(const QString &id) const
{
    Game copy{save, Origin::unlessJob(save, Origin::Kind::Free), date};
    copy.save.id = id;
    copy.save.events.forgetResignation();
    copy.settle();
    return copy;
}

} // namespace metro
