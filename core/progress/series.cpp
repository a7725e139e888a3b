#include "core/progress/series.h"

#include "core/rules/route.h"

namespace metro {

Seat Series::seatOf(Seat player, int game) const
{
    return (player + playerCount() - game % playerCount()) % playerCount();
}

Game Series::nextGame() const
{
    const int round = finishedGames();
    SavedGame save{setup,
                   shuffledDeck(firstDeal + round),
                   {},
                   0,
                   id + QStringLiteral("/game-") + QString::number(round + 1)};
    for (Seat player = 0; player < playerCount(); ++player)
        save.setup.players[seatOf(player, round)] = setup.players[player];
    return {.save = save, .origin = Origin::series(id, round), .isOnlyLookedAt = true};
}

Scoreboard Series::scoresOf(int game) const
{
    Scoreboard board{.seating = setup.seating(), .isFinal = true};
    for (Seat player = 0; player < playerCount(); ++player) {
        const Seat seat = seatOf(player, game);
        board.scores[player] = games[game].results[seat].score;
        board.headStarts[player] = games[game].save.setup.players[seat].headStart;
    }
    return board;
}

Scoreboard Series::totals() const
{
    Scoreboard sum{.seating = setup.seating(), .isFinal = isOver()};
    for (int game = 0; game < finishedGames(); ++game) {
        const Scoreboard board = scoresOf(game);
        for (Seat player = 0; player < playerCount(); ++player) {
            sum.scores[player] += board.scores[player];
            sum.headStarts[player] += board.headStarts[player];
        }
    }
    return sum;
}

Series::LongestLine Series::longestLine() const
{
    LongestLine longest;
    for (int game = 0; game < finishedGames(); ++game) {
        const Position end = games[game].save.stateAtCursor().position();
        const Station station = metro::longestLine(end);
        if (const int passages = end.board().line(station).length; passages > longest.length)
            longest = {game, (end.owner(station) + game) % playerCount(), station, passages};
    }
    return longest;
}

} // namespace metro
