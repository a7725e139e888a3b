#pragma once

#include "core/progress/game.h"

namespace metro {

/// Games that count together. The seats move on by one after each, and between two games anybody
/// may come or go. Games count from 0. See Standings for who is ahead.
struct Series {
    /// A series without a set length ends here too.
    static constexpr int mostGames = 30;

    int finishedGames() const { return static_cast<int>(games.size()); }
    bool isOver() const { return finishedGames() >= length.value_or(mostGames); }
    /// The game that comes next, without moves. It always gets the same id and deal, so two windows
    /// cannot each play one of their own.
    Game nextGame() const;
    QString idOfNextGame() const;
    /// Takes in a finished game, and moves its seats on for the next.
    void add(const Game &game);

    QString id;
    /// Of the next game. Each player has a colour and a name that don't depend on the seat.
    Setup setup;
    /// The deal number of the first game. Each later game takes the next.
    std::uint64_t firstDeal = 0;
    /// Nothing until the players end it.
    std::optional<int> length{};
    /// The finished games. The library stores them like any other, with this series as their
    /// origin.
    std::vector<Game> games{};
    /// Whether the game after those has been played in. The library derives it from that game.
    bool hasNextBegun = false;

    bool operator==(const Series &) const = default;
};

} // namespace metro
