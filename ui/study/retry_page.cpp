#include "ui/study/retry_page.h"

#include "core/text/advice_text.h"
#include "ui/study/try_page.h"

namespace metro {

RetryPage::RetryPage(const SavedGame &game, std::vector<Verdict> mistakes, std::size_t first,
                     const Preferences &preferences, QWidget *parent)
    : ExercisePage(preferences, parent)
    , m_mistakes(std::move(mistakes))
{
    model().load(game);
    turn().setReferee([this](const Move &move) {
        judge(move);
        return false;
    });
    begin(first);
}

void RetryPage::goOn()
{
    if (isLast())
        emit left();
    else
        begin(m_index + 1);
}

void RetryPage::begin(std::size_t index)
{
    m_index = index;
    int cursor = 0;
    while (model().positionBefore(cursor) != puzzle().decision.view.position)
        ++cursor;
    model().goTo(cursor);
    advance(Progress::Trying);
}

void RetryPage::judge(const Move &move)
{
    m_judging.start(
        [view = turn().knowledge(), move, verdict = puzzle()](const Effort &, auto &) {
            const bool wasPlayed = move == verdict.decision.move;
            return wasPlayed
                       ? verdict.loss
                       : verdictOnTry(verdict,
                                      move == verdict.best.move ? verdict.decision.view : view,
                                      move)
                             .loss;
        },
        [this, move](Worth loss) {
            m_tried = move;
            m_loss = loss;
            advance(gradeOf(loss) <= Grade::Good ? Progress::Solved : Progress::Missed);
        });
}

void RetryPage::advance(Progress progress)
{
    m_judging.cancel();
    m_progress = progress;
    present();
    if (progress < Progress::Solved)
        return;
    const bool isAnother = progress == Progress::Solved && m_tried != puzzle().best.move;
    turn().showAdvice(puzzle().best, isAnother ? m_tried : puzzle().decision.move);
    emit settled(static_cast<int>(m_index) + 1);
}

QString RetryPage::feedback()
{
    const AdviceText text(model().players());
    switch (m_progress) {
    case Progress::Trying: return {};
    case Progress::Missed:
        return tr("There is a better move (points lost: %1). Try again.")
            .arg(AdviceText::decimal(m_loss));
    case Progress::Solved:
        if (m_tried != puzzle().best.move)
            return tr("Well done! That is about as good as the computer’s choice: %1")
                .arg(text.advice(puzzle().best));
        return tr("Well done! That is the computer’s choice too: %1")
            .arg(text.advice(puzzle().best));
    case Progress::Revealed: break;
    }
    return text.advice(puzzle().best);
}

ExercisePage::Prompt RetryPage::prompt()
{
    const bool isSettled = m_progress >= Progress::Solved;
    const Move &played = puzzle().decision.move;
    Prompt now;
    now.title = tr("Puzzle %1 of %2").arg(m_index + 1).arg(m_mistakes.size());
    now.task = played.isDraw ? tr("In the game you drew a tile here. Find a better move.")
                             : tr("In the game you laid a tile on %1. Find a better move.")
                                   .arg(Narrator::squareName(played.square));
    now.feedback = feedback();
    if (!isSettled || !isLast())
        now.leaveButton = tr("Back to the review");
    if (m_progress == Progress::Missed)
        now.giveUpButton = tr("Show the answer");
    if (isSettled)
        now.nextButton = isLast() ? tr("Back to the review") : tr("Next puzzle");
    return now;
}

} // namespace metro
