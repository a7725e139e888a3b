#pragma once

#include "core/progress/game.h"

#include <QHash>

namespace metro {

/// Players who have sat at one table, in whatever order, and how their last games went.
struct Company {
    static constexpr int mostGames = 5;

    /// What each seat is known by in any order: a person's id, or a computer's level.
    static QStringList membersOf(const Players &players);
    /// Both they and the @p games are in order from the latest back.
    static std::vector<Company> allIn(const std::vector<Game> &games);

    /// As they sat last.
    Players players;
    /// The finished games that count, and each member's sum of points in them without head starts.
    int games = 0;
    QHash<QString, int> earned{};
};

/// The head starts that would give everybody a chance.
struct HeadStarts {
    /// @p elos has a rating for each seat that has one. Both they and the @p companies count.
    static HeadStarts suggestedFor(const Players &players,
                                   const std::vector<std::optional<int>> &elos,
                                   const std::vector<Company> &companies);

    bool hasGrounds() const { return games > 0 || rated.size() > 1; }

    /// By seat.
    std::vector<int> points;
    /// What they rest on: earlier games of this company, and the seats whose ratings count.
    int games = 0;
    SeatSet rated{};
};

} // namespace metro
