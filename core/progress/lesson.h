#pragma once

#include "core/analysis/habit.h"
#include "core/game/saved_game.h"

#include <QCoreApplication>

namespace metro {

/// A position and something to achieve in it. Each is an ordinary save in resources/lessons with
/// one more key, "goal". The texts belong to the goal.
class Lesson
{
    Q_DECLARE_TR_FUNCTIONS(Lesson)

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

    /// In teaching order.
    static std::vector<Lesson> of(Course course);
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

    QString title() const { return texts().title; }
    QString task() const { return texts().task; }
    /// Said after a wrong move.
    QString help() const { return texts().help; }
    QString conclusion() const { return texts().conclusion; }

private:
    struct Texts {
        QString title;
        QString task;
        QString help;
        QString conclusion;
    };

    Lesson(SavedGame game, Goal goal)
        : m_game(std::move(game))
        , m_goal(goal)
    {
    }
    Texts texts() const;
    Texts strategyTexts() const;

    SavedGame m_game;
    Goal m_goal;
};

} // namespace metro
