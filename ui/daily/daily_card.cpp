#include "ui/daily/daily_card.h"

#include "core/text/daily_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include "core/progress/daily_deal.h"
#include "ui/common/wrapping_row.h"
#include <QAction>
#include <QBoxLayout>

namespace metro {

DailyCard::DailyCard(const Progress &progress, const People &people, const GameDocument &document,
                     QAction *calendar, QWidget *parent)
    : Card(parent)
    , m_progress(progress)
    , m_people(people)
    , m_document(document)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_words->setObjectName("dailyWords");
    m_words->setFont(boldFont());
    auto *layout = new WrappingRow(this);
    layout->add(m_words, 1, 7);
    layout->add(m_medals, 1);
    layout->addWidget(m_calendar);
    connect(m_calendar, &QPushButton::clicked, calendar, &QAction::trigger);
    connect(&progress, &Progress::changed, this, &DailyCard::refresh);
    connect(&document, &GameDocument::changed, this, &DailyCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void DailyCard::refresh()
{
    const Game game = m_document.game();
    const QDate day = game.origin.day();
    // Shown before it has a parent, it would be a window.
    if (!day.isValid() || parentWidget())
        setVisible(day.isValid());
    if (!day.isValid())
        return;
    const Achievements &achievements =
        m_people.withId(game.save.setup.players[DailyDeal::seat].person).achievements;
    const Attempt *attempt = achievements.attemptOn(day);
    const bool isOver = game.save.stateAtCursor().position().isOver();
    const bool hasResult = isOver && !game.origin.isReplay() && attempt != nullptr && attempt->lead;
    QString words = DailyText::title(day, m_progress.today());
    if (game.origin.isReplay()) {
        words = tr("Just for fun: only the first attempt counts.");
    } else if (hasResult) {
        words = DailyText::result(achievements, day);
        if (const int days = achievements.streak(m_progress.today()); days > 1)
            words += u'\n' + DailyText::streak(days);
    }
    if (hasResult && words != m_words->text())
        speak(this, words);
    m_words->setText(words);
    m_medals->setGoals(m_progress.goalsOn(day), hasResult ? attempt->medal : std::nullopt);
    m_calendar->setText(tr("Calendar"));
    m_calendar->setVisible(isOver);
}

} // namespace metro
