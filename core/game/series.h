#pragma once

#include "core/game/saved_game.h"
#include "core/game/scoreboard.h"

#include <QDate>

namespace metro {

/// Games at one table whose scores are added. The seats move on by one after each, so a player is
/// known here by their seat in the first game. Games count from 0.
struct Series {
    /// As many as one sheet can show. A series without a set length ends there too.
    static constexpr int mostGames = 30;

    /// A finished game. Its deal and seats follow from its place in the series.
    struct Game {
        QDate date;
        std::vector<Move> moves;

        bool operator==(const Game &) const = default;
    };

    struct LongestLine {
        int game = 0;
        Seat player = 0;
        Station station = noStation;
        int length = 0;
    };

    /// What the id of a game says: the id of its series or nothing, and its number there from 1.
    static QString idIn(const QString &gameId);
    static std::optional<int> numberIn(const QString &gameId);

    int playerCount() const { return static_cast<int>(setup.players.size()); }
    int finishedGames() const { return static_cast<int>(games.size()); }
    bool isOver() const { return finishedGames() >= length.value_or(mostGames); }

    Seat seatOf(Seat player, int game) const;
    /// A finished game with its moves, or a later one without. It always gets the same id and deal.
    SavedGame gameAt(int game) const;
    /// Which game of this series @p game is, if any.
    std::optional<int> indexOf(const SavedGame &game) const;

    Scoreboard scoresOf(int game) const;
    Scoreboard totals() const;
    /// Requires a finished game.
    LongestLine longestLine() const;

    QString id;
    /// Of the first game. Each player has a colour and a name that don't depend on the seat.
    Setup setup;
    /// The deal number of the first game. Each later game takes the next.
    std::uint64_t firstDeal = 0;
    /// Nothing until the players stop.
    std::optional<int> length{};
    std::vector<Game> games{};

    bool operator==(const Series &) const = default;
};

} // namespace metro
