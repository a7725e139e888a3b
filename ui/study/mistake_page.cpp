#include "ui/study/mistake_page.h"

#include "core/text/advice_text.h"
#include "core/text/practice_text.h"
#include "ui/study/try_page.h"
#include "ui/study/verdict_view.h"

namespace metro {

MistakePage::MistakePage(std::vector<Mistake> mistakes, Bookmark place,
                         const Preferences &preferences, QWidget *parent)
    : ExercisePage(preferences, parent)
    , m_mistakes(std::move(mistakes))
    , m_place(std::move(place))
{
    turn().setReferee([this](const Move &move) {
        judge(move);
        return false;
    });
    begin(index());
}

void MistakePage::begin(int number)
{
    m_place.step = number;
    m_hasMissed = false;
    ++m_begun;
    model().load(mistake().game);
    advance(Stage::Trying);
    emit bookmarkChanged();
}

void MistakePage::goOn()
{
    if (isLast())
        emit left();
    else
        begin(index() + 1);
}

void MistakePage::chooseOther()
{
    if (m_stage < Stage::Solved)
        advance(Stage::Revealed);
    else
        emit lessonWanted(Exercise::cureFor(faultOf(m_verdict).kind.value()));
}

void MistakePage::judge(const Move &move)
{
    m_judging.start(
        [decision = Decision{turn().knowledge(), mistake().played()}, move](const Effort &,
                                                                            auto &) {
            const Verdict verdict = verdictOn(decision);
            return std::pair(verdict, verdictOnTry(verdict, decision.view, move));
        },
        [this](const std::pair<Verdict, Verdict> &verdicts) {
            std::tie(m_verdict, m_try) = verdicts;
            const bool isSolved = m_try.grade() <= Grade::Good;
            if (!m_hasMissed)
                emit tried(mistake(), isSolved);
            m_hasMissed = m_hasMissed || !isSolved;
            m_solvedAtOnce += m_hasMissed ? 0 : 1;
            advance(isSolved ? Stage::Solved : Stage::Missed);
        });
}

void MistakePage::advance(Stage stage)
{
    m_judging.cancel();
    m_stage = stage;
    present();
    if (stage < Stage::Solved)
        return;
    turn().showAdvice(answer(), m_verdict.decision.move, squareGradesOf(m_verdict));
    emit settled(index() + 1);
}

Advice MistakePage::answer() const
{
    return m_stage == Stage::Solved ? adviceOf(m_try) : m_verdict.best;
}

QString MistakePage::feedback() const
{
    if (m_stage == Stage::Trying)
        return {};
    const AdviceText text(model().players());
    if (m_stage == Stage::Missed) {
        return text.shortcoming(m_try) + u' '
               + (2 * m_try.loss <= m_verdict.loss
                      ? tr("You did much better than in the game, but not well enough yet.")
                      : tr("Try again."));
    }
    const QString praise = m_try.grade() == Grade::Best
                               ? tr("Well done!")
                               : tr("Well done! That is about as good as the best move.");
    QStringList lines{m_stage == Stage::Solved ? praise + u' ' + text.why(answer())
                                               : text.advice(answer())};
    if (isPractice())
        lines << PracticeText::comesBack(m_hasMissed ? 0 : mistake().solves + 1);
    if (isLast() && m_begun > 1)
        lines << tr("You found %n of %1 at the first try.", nullptr, m_solvedAtOnce).arg(m_begun);
    return lines.join(u'\n');
}

ExercisePage::Prompt MistakePage::prompt()
{
    const bool isSettled = m_stage >= Stage::Solved;
    const Move &played = mistake().played();
    const QString back = isPractice() ? tr("Back to Practice") : tr("Back to the review");
    Prompt now;
    now.title = tr("Mistake %1 of %2").arg(index() + 1).arg(m_mistakes.size());
    now.task = played.isDraw ? tr("In the game you drew a tile here. Find a better move.")
                             : tr("In the game you laid a tile on %1. Find a better move.")
                                   .arg(AdviceText::moveName(played));
    now.feedback = feedback();
    if (!isSettled || !isLast())
        now.leaveButton = back;
    if (m_stage == Stage::Missed)
        now.otherButton = tr("Show the answer");
    if (isSettled && faultOf(m_verdict).kind)
        now.otherButton = tr("Take the lesson");
    if (isSettled)
        now.nextButton = isLast() ? back : tr("Next mistake");
    return now;
}

} // namespace metro

#include "moc_mistake_page.cpp"
