#pragma once

#include "core/game/saved_game.h"

#include <QDate>

namespace metro {

/// A move of somebody's own that they get to make again.
struct Mistake {
    /// The days until it returns, by how often it has been solved in a row. Then it is learnt.
    static constexpr std::array daysToReturn{1, 3, 7, 21};
    static constexpr int solvesToLearn = daysToReturn.size();
    /// Each takes about half a minute.
    static constexpr int mostInADay = 5;

    /// When a mistake returns that has had so many @p solves, the last try or its game being on
    /// @p lastDay. A day that lies ahead comes from a wrong clock, and holds nothing up.
    static QDate returnDay(int solves, QDate lastDay, QDate today)
    {
        return lastDay.isValid() && lastDay <= today.addDays(1)
                   ? lastDay.addDays(daysToReturn.at(solves))
                   : today;
    }

    const Move &played() const { return game.moves.at(game.cursor); }

    /// Its cursor stands before the mistake.
    SavedGame game;
    int solves = 0;
};

/// How one person's mistakes stand on one day.
struct Practice {
    std::vector<Mistake> due;
    /// Those that are for a later day.
    int waiting = 0;
    int learnt = 0;
    /// When the first of the waiting ones returns.
    QDate nextDay{};
};

} // namespace metro
