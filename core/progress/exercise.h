#pragma once

#include "core/analysis/habit.h"
#include "core/game/saved_game.h"

namespace metro {

/// One position of a lesson, and something to achieve in it. The texts belong to the goal.
class Exercise
{
public:
    enum class Goal : std::uint8_t {
        ExtendLine,
        FinishLine,
        CrossTwice,
        ReachCentre,
        EndRivalLine,
        Draw,
        TryShortLine,
        // The strategy lessons begin here.
        Wait,
        Finish,
        LeaveRim,
        Spoil,
        AvoidGift,
        DrawPoorTile,
        KeepGoodTile,
        SkipCentre,
        TakeCentre,
        CountTiles
    };
    /// A lesson on the rules has a test of its own. In one on strategy the review's search judges.
    enum class Course : std::uint8_t { Rules, Strategy };

    Exercise(QString id, int lesson, SavedGame game, Goal goal)
        : m_id(std::move(id))
        , m_lesson(lesson)
        , m_game(std::move(game))
        , m_goal(goal)
    {
    }

    static Course courseOf(Goal goal)
    {
        return goal < Goal::Wait ? Course::Rules : Course::Strategy;
    }
    static Goal cureFor(Fault::Kind habit);

    /// What the library knows it by.
    const QString &id() const { return m_id; }
    /// The place of its lesson in the course, from 1.
    int lesson() const { return m_lesson; }
    const SavedGame &game() const { return m_game; }
    Goal goal() const { return m_goal; }
    /// Whether the legal @p move does what a lesson on the rules asks. A goal of drawing takes the
    /// placement too.
    bool accepts(const Position &position, const Move &move) const;
    bool isMetBy(Refusal refusal) const;

private:
    QString m_id;
    int m_lesson;
    SavedGame m_game;
    Goal m_goal;
};

} // namespace metro
