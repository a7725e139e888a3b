#include "core/game/series.h"

#include "core/rules/route.h"

namespace metro {

namespace {

constexpr QLatin1StringView beforeGameNumber("/game-");

} // namespace

QString Series::idIn(const QString &gameId)
{
    return numberIn(gameId) ? gameId.section(beforeGameNumber, 0, 0) : QString();
}

std::optional<int> Series::numberIn(const QString &gameId)
{
    const int number = gameId.section(beforeGameNumber, 1).toInt();
    return number > 0 ? std::optional(number) : std::nullopt;
}

Seat Series::seatOf(Seat player, int game) const
{
    return (player + playerCount() - game % playerCount()) % playerCount();
}

SavedGame Series::gameAt(int game) const
{
    SavedGame saved{setup,
                    shuffledDeck(firstDeal + game),
                    {},
                    0,
                    id + beforeGameNumber + QString::number(game + 1)};
    for (Seat player = 0; player < playerCount(); ++player)
        saved.setup.players[seatOf(player, game)] = setup.players[player];
    if (game < finishedGames()) {
        saved.moves = games[game].moves;
        saved.cursor = static_cast<int>(saved.moves.size());
    }
    return saved;
}

std::optional<int> Series::indexOf(const SavedGame &game) const
{
    const int number = numberIn(game.id).value_or(0);
    if (number < 1 || number > finishedGames() + (isOver() ? 0 : 1))
        return std::nullopt;
    const SavedGame ours = gameAt(number - 1);
    const bool isOurs = game.id == ours.id && game.initialState() == ours.initialState();
    return isOurs ? std::optional(number - 1) : std::nullopt;
}

Scoreboard Series::scoresOf(int game) const
{
    const Position end = gameAt(game).stateAtCursor().position();
    Scoreboard board{.seating = setup.seating(), .isFinal = true};
    for (Seat player = 0; player < playerCount(); ++player) {
        board.scores[player] = end.score(seatOf(player, game));
        board.headStarts[player] = setup.players[player].headStart;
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
        const Position end = gameAt(game).stateAtCursor().position();
        const Station station = metro::longestLine(end);
        if (const int passages = end.board().line(station).length; passages > longest.length)
            longest = {game, (end.owner(station) + game) % playerCount(), station, passages};
    }
    return longest;
}

} // namespace metro
