#include "ui/study/exercise_page.h"

#include "ui/common/speech.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"
#include "ui/study/verdict_key.h"

namespace metro {

ExercisePage::ExercisePage(const Preferences &preferences, QWidget *parent)
    : StudyOf(preferences, parent)
    , m_turnPanel(new TurnPanel(table(), nullptr))
{
    m_feedback->setObjectName("feedback");
    m_feedback->setFont(boldFont());
    addGuide({m_caption, m_title, m_task, m_feedback}, {m_leave, m_other, m_next});
    table().addCard(m_turnPanel, TableWidget::Group::Action);
    table().addCard(new VerdictKey(turn(), this), TableWidget::Group::Action);
    table().addCard(new ScorePanel(table()), TableWidget::Group::Reference);
    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_other, &QPushButton::clicked, this, &ExercisePage::chooseOther);
    connect(m_next, &QPushButton::clicked, this, &ExercisePage::goOn);
    connect(this, &StudyPage::taskWanted, this, [this] {
        readTask();
        speak(this, m_feedback->text());
    });
}

void ExercisePage::present()
{
    const Prompt now = prompt();
    const auto put = [](auto *part, const QString &text) {
        part->setText(text);
        part->setVisible(!text.isEmpty());
    };
    put(m_caption, now.caption);
    put(m_title, now.title);
    put(m_task, now.task);
    put(m_feedback, now.feedback);
    put(m_leave, now.leaveButton);
    put(m_other, now.otherButton);
    put(m_next, now.nextButton);

    const bool isSettled = !now.nextButton.isEmpty();
    turn().setLocked(isSettled);
    m_turnPanel->setVisible(!isSettled);
    QWidget *focus = isSettled ? static_cast<QWidget *>(m_next) : &table().board();
    focus->setFocus();
    if (const QString heading = now.caption + now.title;
        std::exchange(m_toldHeading, heading) != heading)
        readTask();
    speak(this, now.feedback);
}

void ExercisePage::readTask()
{
    for (const QLabel *part : {m_caption, m_title, m_task})
        speak(this, part->text());
}

void ExercisePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        present();
    StudyPage::changeEvent(event);
}

} // namespace metro

#include "moc_exercise_page.cpp"
