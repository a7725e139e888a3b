#include "ui/album/habit_card.h"

#include "core/text/habit_text.h"
#include "ui/common/language_and_look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace metro {

HabitCard::HabitCard(const Record &record, const Career &career)
{
    m_words->setObjectName("habit");
    m_words->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_words, 1);
    layout->addWidget(m_show);
    layout->addWidget(m_learn);
    connect(m_learn, &QPushButton::clicked, this,
            [this] { emit lessonWanted(Lesson::cureFor(m_finding->habit.kind)); });
    connect(m_show, &QPushButton::clicked, this,
            [this] { emit exampleWanted(m_finding->example, m_finding->habit.move); });
    followLanguageAndLook(this, [this] { refresh(); });
    m_search.start(
        [record, career](const Effort &effort, auto &) { return search(record, career, effort); },
        [this](const std::optional<Finding> &finding) {
            m_finding = finding;
            refresh();
        });
}

std::optional<HabitCard::Finding> HabitCard::search(const Record &record, const Career &career,
                                                    const Effort &effort)
{
    std::vector<SavedGame> saves;
    std::vector<PastGame> games;
    for (const QString &id : career.recentGames) {
        try {
            const std::optional<SavedGame> game = record.movesOf(id, [](const QString &) {});
            const auto seat =
                game ? static_cast<Seat>(personsOf(game->setup.players).indexOf(career.person))
                     : nobody;
            if (seat == nobody)
                continue;
            saves.push_back(*game);
            games.push_back({game->initialState(), game->moves, seat});
        } catch (const Failure &) {
            continue; // The list of games on the same page reports it.
        }
    }
    const std::optional<Habit> habit = costliestHabit(games, effort);
    return habit ? std::optional(Finding{*habit, saves[habit->game]}) : std::nullopt;
}

void HabitCard::refresh()
{
    setVisible(m_finding.has_value());
    if (!m_finding)
        return;
    const Habit &habit = m_finding->habit;
    m_words->setText(tr("Your costliest habit: %1").arg(HabitText::name(habit.kind)) + u'\n'
                     + HabitText::cost(habit) + u' ' + HabitText::tip(habit.kind) + u'\n'
                     + HabitText::example(habit, m_finding->example.setup.players));
    m_show->setText(tr("Show me"));
    m_learn->setText(tr("Take the lesson"));
}

} // namespace metro
