#pragma once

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
        TryShortLine
    };

    /// In teaching order.
    static std::vector<Lesson> all();

    const SavedGame &game() const { return m_game; }
    Goal goal() const { return m_goal; }
    /// Whether the legal @p move does what is asked. A goal of drawing takes the placement too.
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

    SavedGame m_game;
    Goal m_goal;
};

} // namespace metro
