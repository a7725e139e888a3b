#pragma once

#include "core/engine/match.h"
#include "core/engine/parallel.h"
#include "core/progress/achievements.h"
#include "core/progress/game.h"

namespace metro {

/// One day's game, for the person in seat 0.
class DailyDeal
{
public:
    static constexpr Seat seat = 0;
    /// The stops whose results set the goals for bronze, silver and gold.
    static constexpr std::array pacemakers{Level::Stop4, Level::Stop8, Level::Stop13};

    /// The same on every machine and in every release: only the project's own Random goes into it.
    static SavedGame on(QDate date);
    /// Whether @p id is one that on() gives. Everybody's copy of that deal has it, so it identifies
    /// no game.
    static bool isSharedId(const QString &id);
    /// Of the person, over the best opponent.
    static int leadIn(std::span<const SeatResult> results);
    /// What a computer scores in the person's seat.
    static int scoreOf(const MoveChooser &player, QDate date, std::uint64_t seed);
    /// The median score of each pacemaker, and at least a tenth more than the medal below. It plays
    /// about a hundred games.
    static MedalGoals goalsOn(QDate date, const Effort &effort = {});
};

} // namespace metro
