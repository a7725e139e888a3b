#include "ui/study/tutorial_page.h"

#include "core/storage/collection.h"
#include "core/text/advice_text.h"
#include "core/text/lesson_text.h"
#include "ui/common/speech.h"

namespace metro {

TutorialPage::TutorialPage(const Exercise &first, Person pupil, const Preferences &preferences,
                           QWidget *parent)
    : ExercisePage(preferences, parent)
    , m_exercise(&first)
    , m_pupil(std::move(pupil))
{
    table().addCard(m_lastTile, TableWidget::Group::Action);
    table().board().boardScene().showAllAids();
    turn().setReferee([this](const Move &move) { return referee(move); });
    connect(&model(), &GameModel::movePlayed, this, [this] {
        if (!model().position().hasDrawn())
            advance(Stage::Done);
    });
    connect(&turn(), &TurnController::refused, this, [this](Refusal refusal) {
        if (m_exercise->isMetBy(refusal))
            advance(Stage::Done);
    });
    begin(first);
}

const std::vector<Exercise> &TutorialPage::course() const
{
    return Collection::exercises(Exercise::courseOf(m_exercise->goal()));
}

bool TutorialPage::referee(const Move &move)
{
    if (isStrategy()) {
        // The decision was the draw, wherever its tile then goes.
        if (!model().position().hasDrawn())
            judge(move);
        return model().position().hasDrawn();
    }
    const bool accepted = m_exercise->accepts(model().position(), move);
    const Stage miss = move.isDraw ? Stage::DrewNeedlessly : Stage::Missed;
    advance(accepted ? Stage::Trying : miss);
    return accepted;
}

void TutorialPage::judge(const Move &move)
{
    m_judging.start(
        [view = turn().knowledge(), move](const Effort &, auto &) {
            return verdictOn({view, move});
        },
        [this, move](const Verdict &verdict) {
            m_verdict = verdict;
            const bool isGood = verdict.grade() <= Grade::Good;
            if (isGood && move.isDraw)
                model().play(move);
            advance(isGood ? Stage::Trying : Stage::Missed);
            if (isGood && !move.isDraw)
                model().play(move);
        });
}

void TutorialPage::begin(const Exercise &exercise)
{
    m_exercise = &exercise;
    emit bookmarkChanged();
    SavedGame game = m_exercise->game();
    Player &mover = game.setup.players[game.stateAtCursor().position().turn()];
    mover.name = m_pupil.name;
    mover.portrait = m_pupil.portrait;
    model().load(game);
    advance(Stage::Trying);
    const bool isCounting = m_exercise->goal() == Exercise::Goal::CountTiles;
    m_lastTile->setVisible(isCounting);
    if (isCounting) {
        m_lastTile->setUnseen(turn().knowledge().unseen());
        speak(this, m_lastTile->description());
    }
}

void TutorialPage::advance(Stage stage)
{
    m_judging.cancel();
    m_stage = stage;
    present();
    if (stage == Stage::Done)
        emit exerciseDone(m_exercise->id());
}

void TutorialPage::chooseOther()
{
    if (!offersAnswer()) {
        goOn();
        return;
    }
    turn().showAdvice(m_verdict.best, {}, squareGradesOf(m_verdict));
    advance(Stage::Shown);
}

void TutorialPage::goOn()
{
    if (!isLast())
        begin(*std::next(m_exercise));
    else if (!isStrategy() && m_stage == Stage::Done)
        emit gameWanted();
    else
        emit left();
}

ExercisePage::Prompt TutorialPage::prompt()
{
    Prompt now;
    const LessonText text = LessonText::of(m_exercise->goal());
    const int lesson = m_exercise->lesson();
    now.caption = tr("Lesson %1 of %2").arg(lesson).arg(course().back().lesson());
    if (isStrategy()) {
        now.caption += QStringLiteral(" · ")
                       + tr("Position %1 of %2")
                             .arg(m_exercise - &Collection::startOfLesson(m_exercise->goal()) + 1)
                             .arg(std::ranges::count(course(), lesson, &Exercise::lesson));
    }
    now.title = text.title;
    now.task = text.task;
    now.leaveButton = tr("Leave the lessons");
    if (m_stage == Stage::Done) {
        now.feedback = (isStrategy() ? tr("Well done!") + u' ' : QString()) + text.conclusion;
        const QString last = isStrategy() ? tr("Done") : tr("Play a game");
        const QString next = endsLesson() ? tr("Next lesson") : tr("Next position");
        now.nextButton = isLast() ? last : next;
        return now;
    }
    now.otherButton = offersAnswer() ? tr("Show the answer") : tr("Skip");
    const bool wasRightToKeep =
        m_exercise->goal() == Exercise::Goal::KeepGoodTile && !m_verdict.decision.move.isDraw;
    if (offersAnswer())
        now.feedback =
            AdviceText(model().players()).shortcoming(m_verdict) + u'\n'
            + (wasRightToKeep ? tr("It is right not to draw, but there is a better square.")
                              : text.help);
    else if (isStrategy() && m_stage == Stage::Trying && model().position().hasDrawn())
        now.feedback = tr("It was right to draw. %1 Now lay the new tile.")
                           .arg(AdviceText(model().players()).why(adviceOf(m_verdict)));
    else if (m_stage == Stage::Shown && turn().advice())
        now.feedback = AdviceText(model().players()).advice(*turn().advice());
    else if (m_stage == Stage::Missed)
        now.feedback = text.help;
    else if (m_stage == Stage::DrewNeedlessly)
        now.feedback = tr("There is no need to draw here: your own tile will do.");
    return now;
}

} // namespace metro

#include "moc_tutorial_page.cpp"
