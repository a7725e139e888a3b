#include "ui/study/try_page.h"

#include "core/text/advice_text.h"
#include "ui/study/verdict_view.h"

namespace metro {

Verdict verdictOnTry(const Verdict &verdict, const SeatView &view, const Move &move)
{
    const auto option = std::ranges::find(verdict.ranking, move, &Option::move);
    // The review's view may leave out a tile that is still in hand; the player sees them all.
    if (option == verdict.ranking.end() || view != verdict.decision.view)
        return verdictOn({view, move});
    Verdict tried = verdict;
    tried.decision.move = move;
    tried.loss = option->loss;
    return tried;
}

TryPage::TryPage(const SavedGame &game, int index, Verdict verdict, const Preferences &preferences,
                 QWidget *parent)
    : ExercisePage(preferences, parent)
    , m_verdict(std::move(verdict))
{
    model().load(game);
    model().goTo(index);
    turn().setReferee([this](const Move &move) {
        m_judging.start([view = turn().knowledge(), move, real = m_verdict](
                            const Effort &, auto &) { return verdictOnTry(real, view, move); },
                        [this](const Verdict &tried) {
                            m_tried = tried;
                            present();
                            showVerdict(turn(), tried);
                        });
        return false;
    });
    present();
}

void TryPage::goOn()
{
    m_tried.reset();
    // Stepping one move forward and back again clears the advice from the board.
    const int cursor = model().cursor();
    model().goTo(cursor + 1);
    model().goTo(cursor);
    present();
}

ExercisePage::Prompt TryPage::prompt()
{
    const auto graded = [](const Verdict &verdict) {
        return AdviceText::moveName(verdict.decision.move) + QStringLiteral(" – ")
               + AdviceText::grade(verdict.loss) + u'.';
    };
    Prompt now;
    now.title = tr("Try a move");
    now.task = tr("In the game: %1").arg(graded(m_verdict));
    now.leaveButton = tr("Back to the review");
    if (m_tried) {
        now.feedback = tr("Your try: %1").arg(graded(*m_tried)) + u'\n'
                       + AdviceText(model().players()).explanation(*m_tried);
        now.nextButton = tr("Try another");
    }
    return now;
}

} // namespace metro

#include "moc_try_page.cpp"
