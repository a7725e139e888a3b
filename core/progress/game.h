#pragma once

#include "core/progress/rating.h"

namespace metro {

struct SeatResult {
    int score = 0;
    int longestLine = 0;
    bool won = false;

    bool operator==(const SeatResult &) const = default;
};

/// By seat. Whoever is ahead has won, unless they @p resigned.
std::vector<SeatResult> resultsAt(const Position &position, Seat resigned = nobody);

/// The save file that a game was opened from or saved to.
struct GameFile {
    /// Empty for a game that has none.
    QString path{};
    /// Of the file's bytes when they were last read or written, to notice another writer.
    QByteArray digest{};
    /// Whether the game has changed since.
    bool isBehind = false;

    bool operator==(const GameFile &) const = default;
};

/// A game as the library keeps it.
struct Game {
    /// What a duel was worth to its person. The library fills in what came of it.
    struct Reward {
        QString person;
        RatedGame duel;
        Rating::Step step{};
        /// Nothing before the person's first rated game.
        std::optional<int> eloBefore{};

        bool operator==(const Reward &) const = default;
    };

    bool isFinished() const { return !results.empty(); }
    /// At its end if it is finished, and else at the cursor.
    SavedGame shown() const { return isFinished() ? save.atFurthest() : save; }
    /// The results of a finished game, and else the scores at the cursor.
    std::vector<SeatResult> resultsSoFar() const;
    WhatCounts counts() const { return whatCounts(origin, save.events); }
    /// Works out the results and the reward, or clears them if the game has not ended. A finished
    /// duel takes about 20 ms.
    void settle();
    /// This duel if its person gave it up now, where it had come furthest.
    Game resigned() const;
    /// The same moves as a free game with this @p id. It has no reward, and nobody has resigned it.
    Game freeCopy(const QString &id) const;

    SavedGame save;
    Origin origin{};
    /// The day of its last move. It is only shown, and never decides an order.
    QDate date{};
    /// By seat. Empty while the game is open.
    std::vector<SeatResult> results{};
    std::optional<Reward> reward{};
    GameFile file{};
    /// False for a result of release 1.0.0, whose save has the players and no tiles.
    bool hasMoves = true;
    /// A file or a copy in which nobody has played. It is forgotten when it leaves the table.
    bool isOnlyLookedAt = false;

    bool operator==(const Game &) const = default;
};

} // namespace metro
