#include "ui/album/habit_card.h"

#include "core/text/habit_text.h"
#include "ui/common/language_and_look.h"

#include "core/storage/library/games.h"
#include "ui/common/wrapping_row.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace metro {

HabitCard::HabitCard(Library &library, const QString &person)
{
    m_words->setObjectName("habit");
    m_words->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    auto *layout = new WrappingRow(this);
    layout->add(m_words, 1, 20);
    layout->addWidget(m_show);
    layout->addWidget(m_learn);
    connect(m_learn, &QPushButton::clicked, this,
            [this] { emit lessonWanted(Exercise::cureFor(m_finding->habit.kind)); });
    connect(m_show, &QPushButton::clicked, this,
            [this] { emit exampleWanted(m_finding->example, m_finding->habit.move); });
    followLanguageAndLook(this, [this] { refresh(); });
    constexpr int recentGames = 10;
    library.read(
        this, [person](Database &db) { return library::latestGames(db, recentGames, person); },
        [this, person](const std::vector<Game> &games) {
            m_search.start([games, person](const Effort &effort,
                                           auto &) { return search(games, person, effort); },
                           [this](const std::optional<Finding> &finding) {
                               m_finding = finding;
                               refresh();
                           });
        });
}

std::optional<HabitCard::Finding> HabitCard::search(const std::vector<Game> &games,
                                                    const QString &person, const Effort &effort)
{
    // An open game is left out, since its example would be help.
    std::vector<Game> finished;
    std::copy_if(games.rbegin(), games.rend(), std::back_inserter(finished),
                 [](const Game &game) { return game.isFinished() && !game.save.moves.empty(); });
    std::vector<PastGame> past;
    for (Game &game : finished) {
        game.save = game.save.atFurthest();
        const Players &players = game.save.setup.players;
        const auto seat = std::ranges::find(players, person, &Player::person) - players.begin();
        past.push_back({game.save.initialState(), game.save.moves, static_cast<Seat>(seat)});
    }
    const std::optional<Habit> habit = costliestHabit(past, effort);
    return habit ? std::optional(Finding{*habit, finished[habit->game]}) : std::nullopt;
}

void HabitCard::refresh()
{
    setVisible(m_finding.has_value());
    if (!m_finding)
        return;
    const Habit &habit = m_finding->habit;
    m_words->setText(tr("Your weak spot. %1.").arg(HabitText::name(habit.kind)) + u'\n'
                     + HabitText::cost(habit) + u' ' + HabitText::tip(habit.kind));
    m_show->setText(tr("Show me"));
    m_learn->setText(tr("Take the lesson"));
}

} // namespace metro

#include "moc_habit_card.cpp"
