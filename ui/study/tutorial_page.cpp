#include "ui/study/tutorial_page.h"

#include "core/storage/collection.h"
#include "core/text/advice_text.h"
#include "core/text/lesson_text.h"
#include "ui/common/speech.h"

namespace metro {

TutorialPage::TutorialPage(const Preferences &preferences, Lesson::Goal first, QWidget *parent)
    : ExercisePage(preferences, parent)
    , m_lessons(Collection::lessons(Lesson::courseOf(first)))
{
    table().addCard(m_lastTile, TableWidget::Group::Action);
    table().board().boardScene().showAllAids();
    turn().setReferee([this](const Move &move) { return referee(move); });
    connect(&model(), &GameModel::movePlayed, this, [this] {
        if (!model().position().hasDrawn())
            advance(Progress::Done);
    });
    connect(&turn(), &TurnController::refused, this, [this](Refusal refusal) {
        if (lesson().isMetBy(refusal))
            advance(Progress::Done);
    });
    begin(std::ranges::find(m_lessons, first, &Lesson::goal) - m_lessons.begin());
}

bool TutorialPage::referee(const Move &move)
{
    if (isStrategy()) {
        // The decision was the draw, wherever its tile then goes.
        if (!model().position().hasDrawn())
            judge(move);
        return model().position().hasDrawn();
    }
    const bool accepted = lesson().accepts(model().position(), move);
    const Progress miss = move.isDraw ? Progress::DrewNeedlessly : Progress::Missed;
    advance(accepted ? Progress::Trying : miss);
    return accepted;
}

void TutorialPage::judge(const Move &move)
{
    m_judging.start(
        [view = turn().knowledge(), move](const Effort &, auto &) { return judgeMove(view, move); },
        [this, move](const Judgement &judgement) {
            m_judgement = judgement;
            const bool isGood = gradeOf(judgement.loss) <= Grade::Good;
            advance(isGood ? Progress::Trying : Progress::Missed);
            if (isGood)
                model().play(move);
        });
}

void TutorialPage::begin(std::size_t index)
{
    m_index = index;
    model().load(lesson().game());
    advance(Progress::Trying);
    const bool isCounting = lesson().goal() == Lesson::Goal::CountTiles;
    m_lastTile->setVisible(isCounting);
    if (isCounting) {
        m_lastTile->setUnseen(turn().knowledge().unseen());
        speak(this, m_lastTile->description());
    }
}

void TutorialPage::advance(Progress progress)
{
    m_judging.cancel();
    m_progress = progress;
    present();
}

void TutorialPage::giveUp()
{
    if (!offersAnswer()) {
        goOn();
        return;
    }
    turn().showAdvice(m_judgement.adviceOn(turn().knowledge(), m_judgement.ranking.front().move));
    advance(Progress::Shown);
}

void TutorialPage::goOn()
{
    if (!isLast()) {
        begin(m_index + 1);
    } else if (!isStrategy() && m_progress == Progress::Done) {
        emit gameWanted();
    } else {
        emit completed();
        emit left();
    }
}

ExercisePage::Prompt TutorialPage::prompt()
{
    Prompt now;
    now.caption = tr("Lesson %1 of %2").arg(m_index + 1).arg(m_lessons.size());
    now.title = LessonText::of(lesson()).title;
    now.task = LessonText::of(lesson()).task;
    now.leaveButton = tr("Leave the lessons");
    if (m_progress == Progress::Done) {
        now.feedback = LessonText::of(lesson()).conclusion;
        const QString last = isStrategy() ? tr("Done") : tr("Play a game");
        now.nextButton = isLast() ? last : tr("Next lesson");
        return now;
    }
    now.giveUpButton = offersAnswer() ? tr("Show the answer") : tr("Skip this lesson");
    if (offersAnswer())
        now.feedback = AdviceText::grade(m_judgement.loss) + QStringLiteral(". ")
                       + LessonText::of(lesson()).help;
    else if (m_progress == Progress::Shown && turn().advice())
        now.feedback = AdviceText(model().players()).advice(*turn().advice());
    else if (m_progress == Progress::Missed)
        now.feedback = LessonText::of(lesson()).help;
    else if (m_progress == Progress::DrewNeedlessly)
        now.feedback = tr("There is no need to draw here: your own tile will do.");
    return now;
}

} // namespace metro
