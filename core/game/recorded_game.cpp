#include "core/game/recorded_game.h"

namespace metro {

RecordedGame RecordedGame::unscored(const SavedGame &start, QDate date)
{
    RecordedGame game{start.id, date, {}, start.seatsChanged, 0, start.setup.rules, start.deck};
    game.beforeHelp = start.beforeHelp;
    const QStringList persons = personsOf(start.setup.players);
    for (Seat seat = 0; seat < start.playerCount(); ++seat) {
        game.results.push_back({.player = start.setup.players[seat],
                                .person = persons[seat],
                                .assisted = start.assisted.contains(seat)});
    }
    return game;
}

RecordedGame RecordedGame::of(const SavedGame &game, QDate date)
{
    const Position position = game.stateAtCursor().position();
    RecordedGame recorded = unscored(game, date);
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
        Result &result = recorded.results[seat];
        result.score = position.score(seat);
        result.won = position.place(seat) == 1;
        for (const Station station : stationsOf(seat, game.playerCount()))
            result.longestLine =
                std::max(result.longestLine, position.board().line(station).length);
    }
    return recorded;
}

Players RecordedGame::players() const
{
    Players players;
    for (const Result &result : results)
        players.push_back(result.player);
    return players;
}

bool RecordedGame::hasPerson(const QString &person) const
{
    return std::any_of(results.begin(), results.end(),
                       [&](const Result &result) { return result.person == person; });
}

} // namespace metro
