#pragma once

#include "core/analysis/habit.h"
#include "core/game/saved_game.h"

namespace metro {

/// A position and something to achieve in it. Each is an ordinary save in resources/lessons with
/// one more key, "goal". The texts belong to the goal.
class Lesson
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
        LeaveRim,
        Spoil,
        DrawPoorTile,
        KeepGoodTile,
        SkipCentre,
        TakeCentre,
        CountTiles
    };
    /// A lesson on the rules has a test of its own. In one on strategy the review's search judges.
    enum class Course : std::uint8_t { Rules, Strategy };

    Lesson(SavedGame game, Goal goal)
        : m_game(std::move(game))
        , m_goal(goal)
    {
    }

    static Course courseOf(Goal goal)
    {
        return goal < Goal::Wait ? Course::Rules : Course::Strategy;
    }
    static Goal cureFor(Habit::Kind habit);

    const SavedGame &game() const { return m_game; }
    Goal goal() const { return m_goal; }
    /// Whether the legal @p move does what a lesson on the rules asks. A goal of drawing takes the
    /// placement too.
    bool accepts(const Position &position, const Move &move) const;
    bool isMetBy(Refusal refusal) const;

private:
    SavedGame m_game;
    Goal m_goal;
};

} // namespace metro
