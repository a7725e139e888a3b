#include "ui/daily/daily_card.h"

#include "core/text/daily_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QAction>
#include <QBoxLayout>

namespace metro {

DailyCard::DailyCard(const Journal &journal, const PublicTable &table, QAction *calendar,
                     QWidget *parent)
    : Card(parent)
    , m_journal(journal)
    , m_table(table)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_words->setObjectName("dailyWords");
    m_words->setFont(boldFont());
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_words, 1);
    layout->addWidget(m_medals, 1);
    layout->addWidget(m_calendar);
    connect(m_calendar, &QPushButton::clicked, calendar, &QAction::trigger);
    connect(&journal, &Journal::changed, this, &DailyCard::refresh);
    connect(&table, &PublicTable::positionChanged, this, &DailyCard::refresh);
    connect(&table, &PublicTable::playersChanged, this, &DailyCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void DailyCard::refresh()
{
    const std::optional<Journal::Sitting> sitting = m_journal.sitting();
    // Shown before it has a parent, it would be a window.
    if (!sitting || parentWidget())
        setVisible(sitting.has_value());
    if (!sitting)
        return;
    const Diaries &diaries = m_journal.diaries();
    const Attempt *attempt = diaries.of(sitting->person).attemptOn(sitting->date);
    const bool isOver = m_table.position().isOver();
    const bool hasResult = isOver && sitting->counts && attempt != nullptr && attempt->lead;
    QString words = DailyText::title(sitting->date, m_journal.today());
    if (!sitting->counts) {
        words = tr("Just for fun: only the first attempt counts.");
    } else if (hasResult) {
        words = DailyText::result(diaries, sitting->person, sitting->date);
        if (const int days = diaries.of(sitting->person).streak(m_journal.today()); days > 1)
            words += u'\n' + DailyText::streak(days);
    }
    if (hasResult && words != m_words->text())
        speak(this, words);
    m_words->setText(words);
    m_medals->setGoals(m_journal.goalsOn(sitting->date),
                       hasResult ? diaries.medalOf(sitting->person, sitting->date) : std::nullopt);
    m_calendar->setText(tr("Calendar"));
    m_calendar->setVisible(isOver);
}

} // namespace metro
