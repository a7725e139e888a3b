#include "ui/study/tutorial_page.h"

namespace metro {

TutorialPage::TutorialPage(const Preferences &preferences, QWidget *parent)
    : ExercisePage(preferences, parent)
{
    table().board().boardScene().showAllAids();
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
    begin(0);
}

void TutorialPage::begin(std::size_t index)
{
    m_index = index;
    model().load(lesson().game());
    advance(Progress::Trying);
}

void TutorialPage::advance(Progress progress)
{
    m_progress = progress;
    present();
}

void TutorialPage::goOn()
{
    if (isLast())
        emit left();
    else
        begin(m_index + 1);
}

ExercisePage::Prompt TutorialPage::prompt()
{
    Prompt now;
    now.caption = tr("Lesson %1 of %2").arg(m_index + 1).arg(m_lessons.size());
    now.title = lesson().title();
    now.task = lesson().task();
    if (m_progress != Progress::Done || !isLast())
        now.leaveButton = tr("Leave the tutorial");
    if (m_progress == Progress::Done) {
        now.feedback = lesson().conclusion();
        now.nextButton = isLast() ? tr("Let’s play") : tr("Next lesson");
        return now;
    }
    now.giveUpButton = tr("Skip this lesson");
    if (m_progress == Progress::Missed)
        now.feedback = lesson().help();
    else if (m_progress == Progress::DrewNeedlessly)
        now.feedback = tr("There is no need to draw here: your own tile will do.");
    return now;
}

} // namespace metro
