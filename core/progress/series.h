#pragma once

#include "core/game/scoreboard.h"
#include "core/progress/game.h"

namespace metro {

/// Games at one table whose scores are added. The seats move on by one after each, so a player is
/// known here by their seat in the first game. Games count from 0.
struct Series {
    /// As many as one sheet can show. A series without a set length ends there too.
    static constexpr int mostGames = 30;

    struct LongestLine {
        int game = 0;
        Seat player = 0;
        Station station = noStation;
        int length = 0;
    };

    int playerCount() const { return static_cast<int>(setup.players.size()); }
    int finishedGames() const { return static_cast<int>(games.size()); }
    bool isOver() const { return finishedGames() >= length.value_or(mostGames); }
    Seat seatOf(Seat player, int game) const;
    /// The game that comes next, without moves. It always gets the same id and deal, so two windows
    /// cannot each play one of their own.
    Game nextGame() const;

    Scoreboard scoresOf(int game) const;
    Scoreboard totals() const;
    /// Requires a finished game.
    LongestLine longestLine() const;

    QString id;
    /// In the seats of the first game. Each player has a colour and a name that don't depend on
    /// the seat.
    Setup setup;
    /// The deal number of the first game. Each later game takes the next.
    std::uint64_t firstDeal = 0;
    /// Nothing until the players end it.
    std::optional<int> length{};
    /// The finished games. The library stores them like any other, with this series as their
    /// origin.
    std::vector<Game> games{};

    bool operator==(const Series &) const = default;
};

} // namespace metro
