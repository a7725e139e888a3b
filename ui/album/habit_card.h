#pragma once

#include "core/analysis/habit.h"
#include "core/model/background_task.h"
#include "core/model/library.h"
#include "core/model/people.h"
#include "core/progress/exercise.h"
#include "core/progress/game.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"

namespace metro {

/// A person's costliest habit over their last games. It shows once one has been found.
class HabitCard : public Card
{
    Q_OBJECT

public:
    HabitCard(Library &library, const QString &person);

signals:
    void exampleWanted(const metro::Game &game, int move);
    void lessonWanted(metro::Exercise::Goal goal);

private:
    struct Finding {
        Habit habit;
        Game example;
    };

    static std::optional<Finding> search(const std::vector<Game> &games, const QString &person,
                                         const Effort &effort);
    void refresh();

    std::optional<Finding> m_finding;
    BackgroundTask<std::optional<Finding>> m_search;
    QLabel *m_words = plainLabel();
    QPushButton *m_show = panelButton("showHabit");
    QPushButton *m_learn = panelButton("habitLesson");
};

} // namespace metro
