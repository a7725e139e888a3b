#pragma once

#include "core/engine/parallel.h"
#include "core/game/diary.h"
#include "core/progress/way_to_play.h"

namespace metro {

/// One day's game, for the person in seat 0. "Play again" deals it once more.
class DailyDeal : public WayToPlay
{
public:
    static constexpr Seat seat = 0;
    /// The stops whose results set the goals for bronze, silver and gold.
    static constexpr std::array pacemakers{Level::Stop3, Level::Stop8, Level::Stop13};

    DailyDeal(QDate date, Player person)
        : m_date(date)
        , m_person(std::move(person))
    {
    }

    /// The same on every machine and in every release: only the project's own Random goes into it.
    static SavedGame on(QDate date);
    /// The day that @p game was dealt for, by its id and its tiles.
    static std::optional<QDate> dateOf(const SavedGame &game);
    /// Whether @p game, of that @p date, had no help and kept its opponents.
    static bool isUnaided(const SavedGame &game, QDate date);
    /// Of the person, over the best opponent.
    static int leadIn(const Position &position);
    /// The median final lead of each pacemaker in the person's seat. It plays about a hundred
    /// games.
    static MedalGoals goalsOn(QDate date, const Effort &effort = {});

    SavedGame nextGame() override;

private:
    QDate m_date;
    Player m_person;
};

} // namespace metro
