#include "ui/study/retry_page.h"

#include "core/model/advice_text.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"

namespace metro {

RetryPage::RetryPage(const SavedGame &game, std::vector<Verdict> mistakes,
                     const Preferences &preferences, QWidget *parent)
    : StudyPage(preferences, parent)
    , m_mistakes(std::move(mistakes))
    , m_turnPanel(new TurnPanel(table().board(), nullptr))
{
    model().load(game);
    m_feedback->setObjectName("feedback");
    m_feedback->setFont(scaledFont(font(), 1, QFont::Bold));
    addGuide({m_title, m_task, m_feedback}, {m_leave, m_answer, m_next});
    table().addCard(m_turnPanel);
    table().addCard(new ScorePanel(model(), preferences));

    turn().setReferee([this](const Move &move) {
        judge(move);
        return false;
    });
    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_answer, &QPushButton::clicked, this, [this] { advance(Progress::Revealed); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (isLast())
            emit left();
        else
            begin(m_index + 1);
    });
    begin(0);
    keepTranslated(this, [this] { refresh(); });
}

void RetryPage::begin(std::size_t index)
{
    m_index = index;
    int cursor = 0;
    while (model().positionBefore(cursor) != puzzle().decision.view.position)
        ++cursor;
    model().goTo(cursor);
    advance(Progress::Trying);
    setFocus();
}

void RetryPage::judge(const Move &move)
{
    m_tried = move;
    // The review's view may leave out a tile that is still in hand; the player sees them all.
    const bool isRepeat = move == puzzle().decision.move;
    m_loss = isRepeat ? puzzle().loss : lossAgainst(turn().knowledge(), move, puzzle().best.move);
    advance(gradeOf(m_loss) <= Grade::Good ? Progress::Solved : Progress::Missed);
}

void RetryPage::advance(Progress progress)
{
    m_progress = progress;
    const bool isSettled = progress >= Progress::Solved;
    turn().setLocked(isSettled);
    if (isSettled)
        turn().showAdvice(progress == Progress::Solved ? Advice{m_tried, {}} : puzzle().best,
                          puzzle().decision.move);
    refresh();
    table().board().setAccessibleDescription(progress == Progress::Trying ? m_task->text()
                                                                          : m_feedback->text());
    if (isSettled)
        m_next->setFocus();
}

QString RetryPage::feedback()
{
    const AdviceText text(model().players());
    switch (m_progress) {
    case Progress::Trying: return {};
    case Progress::Missed:
        return tr("There is better (points lost: %1). Try again.").arg(AdviceText::decimal(m_loss));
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

void RetryPage::refresh()
{
    const bool isSettled = m_progress >= Progress::Solved;
    const Move &played = puzzle().decision.move;
    m_title->setText(tr("Puzzle %1 of %2").arg(m_index + 1).arg(m_mistakes.size()));
    m_task->setText(played.isDraw ? tr("In the game you drew a tile here. Find a better move.")
                                  : tr("In the game you laid a tile on %1. Find a better move.")
                                        .arg(Narrator::squareName(played.square)));
    m_feedback->setText(feedback());
    m_feedback->setVisible(m_progress != Progress::Trying);
    m_leave->setText(tr("Back to the review"));
    m_leave->setVisible(!isSettled || !isLast());
    m_answer->setText(tr("Show the answer"));
    m_answer->setVisible(m_progress == Progress::Missed);
    m_next->setText(isLast() ? tr("Back to the review") : tr("Next puzzle"));
    m_next->setVisible(isSettled);
    m_turnPanel->setVisible(!isSettled);
}

} // namespace metro
