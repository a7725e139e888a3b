#pragma once

#include "core/progress/game.h"

#include <QHash>

namespace metro {

/// What finished games add up to.
struct Career {
    void add(const Career &more);

    int games = 0;
    int wins = 0;
    /// These two are without help, and without a head start.
    int bestScore = 0;
    int longestLine = 0;

    bool operator==(const Career &) const = default;
};

/// How often somebody has finished ahead of another person, and how often behind.
struct Rivalry {
    QString rival;
    int ahead = 0;
    int behind = 0;

    bool operator==(const Rivalry &) const = default;
};

/// A best that a game has beaten.
struct Record {
    enum class Kind : std::uint8_t { Score, Line };

    Kind kind = Kind::Score;
    Seat seat = 0;
    int figure = 0;
    /// Whether it also beats everybody else's, where several people have played.
    bool isOfTheHouse = false;

    bool operator==(const Record &) const = default;
};

/// The records that fell in the finished @p game, those of the house first. @p earlier has each
/// person's career before it. A first game sets no record.
std::vector<Record> recordsIn(const Game &game, const QHash<QString, Career> &earlier);

} // namespace metro
