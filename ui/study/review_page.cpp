#include "ui/study/review_page.h"

#include "core/text/advice_text.h"
#include "ui/common/speech.h"
#include "ui/study/retry_page.h"
#include "ui/study/review_summary.h"

#include <QMenu>
#include <QProgressBar>

namespace metro {

namespace {

/// More puzzles than this make a chore.
constexpr std::size_t mostPuzzles = 8;

} // namespace

ReviewPage::ReviewPage(const SavedGame &game, const Preferences &preferences, QWidget *parent)
    : StudyPage(preferences, parent)
    , m_preferences(preferences)
    , m_game(game)
    , m_progress(new QProgressBar)
{
    turn().setLocked(true);
    model().load(game);
    m_move->setObjectName("verdict");
    m_move->setFont(boldFont());
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignTop);
    // Room for the longest text, so that the buttons stay under the pointer.
    m_move->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_explanation->setMinimumHeight(5 * fontMetrics().lineSpacing());
    addGuide({m_title, m_caption, m_progress, m_graph, m_move, m_explanation},
             {m_cancel, m_previous, m_next});
    // They belong to the page even before the summary card takes them.
    for (QPushButton *button : {m_leave, m_retry}) {
        button->setParent(this);
        button->hide();
    }

    connect(m_cancel, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_retry, &QPushButton::clicked, this, &ReviewPage::offerRetry);
    connect(m_previous, &QPushButton::clicked, this,
            [this] { m_graph->setValue(m_graph->value() - 1); });
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_graph->setValue(m_graph->value() + 1); });
    connect(m_graph, &QAbstractSlider::valueChanged, this, &ReviewPage::showMove);

    const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.movesInForce());
    m_progress->setRange(0, static_cast<int>(decisions.size()));
    m_work.start(
        [decisions](const Effort &effort, QPromise<Review> &promise) {
            std::atomic<int> done = 0;
            return reviewGame(decisions, effort, [&] { promise.setProgressValue(++done); });
        },
        [this](const Review &review) { present(review); });
    connect(m_work.watcher(), &QFutureWatcherBase::progressValueChanged, m_progress,
            &QProgressBar::setValue);
    keepTranslated(this, [this] { refresh(); });
    speak(this, m_caption->text());
}

void ReviewPage::present(const Review &review)
{
    m_review = review;
    m_graph->setReview(review);
    auto *summary = new ReviewSummary(review, m_game.setup.players);
    connect(summary, &ReviewSummary::moveChosen, m_graph, &QAbstractSlider::setValue);
    addGuide({summary}, {m_leave, m_retry}, TableWidget::Group::Reference);
    m_leave->show();
    m_retry->setVisible(!seatsThatCanRetry().empty());

    const SeatSet people = model().people();
    const std::vector<int> errors = review.errorsOf(people.empty() ? 0 : people.first());
    m_graph->setValue(errors.empty() ? 0 : errors.front());
    showMove(m_graph->value());
    setFocusProxy(m_graph);
    if (isVisible())
        setFocus();
}

void ReviewPage::showMove(int index)
{
    const Verdict &verdict = m_review.verdicts[index];
    model().goTo(index);
    const bool wasBest = verdict.grade() == Grade::Best;
    turn().showAdvice(wasBest ? Advice{verdict.decision.move, {}} : verdict.best,
                      wasBest ? std::nullopt : std::optional(verdict.decision.move));
    refresh();
}

SeatSet ReviewPage::seatsThatCanRetry()
{
    // A puzzle shows the hand, which may still be a secret from the other people at the table.
    SeatSet seats;
    if (model().people().size() > 1 && !m_game.stateAtCursor().position().isOver())
        return seats;
    for (const Seat seat : model().people()) {
        if (!m_review.errorsOf(seat).empty())
            seats.insert(seat);
    }
    return seats;
}

void ReviewPage::offerRetry()
{
    const SeatSet seats = seatsThatCanRetry();
    if (seats.size() == 1) {
        retry(seats.first());
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Seat seat : seats)
        menu->addAction(withoutMnemonics(Narrator(model().players()).name(seat)), this,
                        [this, seat] { retry(seat); });
    menu->popup(m_retry->mapToGlobal(m_retry->rect().bottomLeft()));
}

void ReviewPage::retry(Seat seat)
{
    std::vector<int> errors = m_review.errorsOf(seat);
    errors.resize(std::min(errors.size(), mostPuzzles));
    std::sort(errors.begin(), errors.end());
    std::vector<Verdict> mistakes;
    mistakes.reserve(errors.size());
    for (const int index : errors)
        mistakes.push_back(m_review.verdicts[index]);
    emit pageWanted(new RetryPage(m_game, mistakes, m_preferences));
}

void ReviewPage::refresh()
{
    const bool isReady = !m_review.verdicts.empty();
    m_title->setText(tr("Review"));
    m_caption->setText(
        isReady ? tr("Expected final scores after each draw and placement. Red dots mark mistakes.")
                : tr("Judging every move…"));
    m_graph->setAccessibleName(tr("Move under review"));
    m_cancel->setText(tr("Cancel"));
    m_previous->setText(tr("Previous move"));
    m_next->setText(tr("Next move"));
    m_leave->setText(tr("Back to the game"));
    m_retry->setText(tr("Retry my mistakes"));
    m_progress->setVisible(!isReady);
    m_cancel->setVisible(!isReady);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_graph, m_move, m_explanation, m_previous, m_next})
        part->setVisible(isReady);
    if (!isReady)
        return;

    const int index = m_graph->value();
    const Verdict &verdict = m_review.verdicts[index];
    const QString move = Narrator(model().players())
                             .shortMove(verdict.decision.view.position, verdict.decision.move);
    m_move->setText(QStringLiteral("%1. %2\n%3")
                        .arg(QString::number(index + 1), move, AdviceText::grade(verdict.loss)));
    m_explanation->setText(AdviceText(model().players()).explanation(verdict));
    if (std::exchange(m_toldMove, index) != index) {
        for (const QString &line : m_move->text().split(u'\n'))
            speak(this, line);
        speak(this, m_explanation->text());
    }
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index < m_graph->maximum());
}

} // namespace metro
