#include "ui/study/tutorial_page.h"

#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"

namespace metro {

TutorialPage::TutorialPage(const Preferences &preferences, QWidget *parent)
    : StudyPage(preferences, parent)
    , m_turnPanel(new TurnPanel(table().board(), nullptr))
{
    table().board().boardScene().showAllAids();
    m_feedback->setObjectName("feedback");
    m_feedback->setFont(scaledFont(font(), 1, QFont::Bold));
    addGuide({m_counter, m_title, m_task, m_feedback}, {m_leave, m_skip, m_next});
    table().addCard(m_turnPanel);
    table().addCard(new ScorePanel(model(), preferences));

    turn().setReferee([this](const Move &move) {
        const bool accepted = lesson().accepts(model().position(), move);
        const Progress miss = move.isDraw ? Progress::DrewNeedlessly : Progress::Missed;
        advance(accepted ? Progress::Trying : miss);
        return accepted;
    });
    connect(&model(), &GameModel::movePlayed, this, [this] {
        if (!model().position().hasDrawn())
            advance(Progress::Done);
    });
    connect(&turn(), &TurnController::refused, this, [this](Refusal refusal) {
        if (lesson().isMetBy(refusal))
            advance(Progress::Done);
    });
    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    for (const QPushButton *button : {m_skip, m_next}) {
        connect(button, &QPushButton::clicked, this, [this] {
            if (isLast())
                emit left();
            else
                begin(m_index + 1);
        });
    }
    begin(0);
    keepTranslated(this, [this] { refresh(); });
}

void TutorialPage::begin(std::size_t index)
{
    m_index = index;
    model().load(lesson().game());
    advance(Progress::Trying);
    setFocus();
}

void TutorialPage::advance(Progress progress)
{
    m_progress = progress;
    turn().setLocked(progress == Progress::Done);
    refresh();
    table().board().setAccessibleDescription(m_progress == Progress::Trying ? m_task->text()
                                                                            : m_feedback->text());
    if (progress == Progress::Done)
        m_next->setFocus();
}

void TutorialPage::refresh()
{
    const bool isDone = m_progress == Progress::Done;
    m_counter->setText(tr("Lesson %1 of %2").arg(m_index + 1).arg(m_lessons.size()));
    m_title->setText(lesson().title());
    m_task->setText(lesson().task());
    if (m_progress == Progress::DrewNeedlessly)
        m_feedback->setText(tr("There is no need to draw here: your own tile will do."));
    else
        m_feedback->setText(isDone ? lesson().conclusion() : lesson().help());
    m_feedback->setVisible(m_progress != Progress::Trying);
    m_leave->setText(tr("Leave the tutorial"));
    m_leave->setVisible(!isDone || !isLast());
    m_skip->setText(tr("Skip this lesson"));
    m_skip->setVisible(!isDone);
    m_next->setText(isLast() ? tr("Go to my game") : tr("Next lesson"));
    m_next->setVisible(isDone);
    m_turnPanel->setVisible(!isDone);
}

} // namespace metro
