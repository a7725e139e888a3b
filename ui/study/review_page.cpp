#include "ui/study/review_page.h"

#include "core/text/advice_text.h"
#include "core/text/story_text.h"
#include "ui/common/fitted_label.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/study/retry_page.h"
#include "ui/study/review_summary.h"
#include "ui/study/sequel_page.h"
#include "ui/study/try_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QProgressBar>

namespace metro {

namespace {

QLabel *steadyLabel(const char *name, qreal lines)
{
    auto *label = new FittedLabel(FittedLabel::Face::Text, lines);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

} // namespace

ReviewPage::ReviewPage(const SavedGame &game, const Preferences &preferences,
                       std::optional<int> firstMove, QWidget *parent)
    : StudyOf(preferences, parent)
    , m_preferences(preferences)
    , m_game(game)
    , m_firstMove(firstMove)
    , m_progress(new QProgressBar)
{
    turn().setLocked(true);
    model().load(game);
    m_waitingCard = addGuide({m_title, m_caption, m_progress}, {m_cancel});
    connect(m_cancel, &QPushButton::clicked, this, &StudyPage::left);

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
    followLanguageAndLook(this, [this] { refresh(); });
    speak(this, m_caption->text());
}

void ReviewPage::addStoryCard()
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(2);
    layout->addWidget(m_story = plainLabel());
    m_story->setObjectName("story");
    m_story->setFont(boldFont());

    auto *heading = new WrappingRow;
    heading->setSpacing(3);
    heading->add(m_graphTitle = steadyLabel("graphTitle", 1), 1, 12);
    for (const TurningPoint &point : m_turningPoints) {
        QPushButton *button = panelButton("turningPoint");
        button->setText(QString::number(m_review.verdicts[point.move].number()));
        connect(button, &QPushButton::clicked, this,
                [this, point] { m_graph->setValue(point.move); });
        heading->addWidget(button);
        m_turningButtons << button;
    }
    layout->addLayout(heading);
    layout->addWidget(m_graph = new ReviewGraph, 3);
    layout->addWidget(m_move = steadyLabel("verdict", 1.1));
    m_move->setFont(boldFont());
    layout->addWidget(m_remark = steadyLabel("remark", 1.3));
    layout->addWidget(m_verdictView = new VerdictView(m_game.setup.players), 3);

    auto *row = new WrappingRow;
    row->setSpacing(3);
    const auto addButton = [&](const char *name, int stretch, const std::function<void()> &action) {
        QPushButton *button = panelButton(name);
        connect(button, &QPushButton::clicked, this, action);
        row->add(button, stretch);
        return button;
    };
    m_previous = addButton("previous", 0, [this] { m_graph->setValue(m_graph->value() - 1); });
    m_next = addButton("next", 0, [this] { m_graph->setValue(m_graph->value() + 1); });
    m_nextMistake = addButton(
        "nextMistake", 1, [this] { m_graph->setValue(nextMistake().value_or(m_graph->value())); });
    m_try = addButton("try", 1, [this] {
        emit pageWanted(new TryPage(m_game, m_graph->value(), verdict(), m_preferences));
    });
    m_playOut = addButton("playOut", 1, [this] {
        emit pageWanted(new SequelPage(m_game, m_graph->value(), verdict(),
                                       m_verdictView->shown().move, m_preferences));
    });
    m_previous->setText(QStringLiteral("‹"));
    m_next->setText(QStringLiteral("›"));
    layout->addLayout(row);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    table().addCard(card, TableWidget::Group::Action);
}

void ReviewPage::present(const Review &review)
{
    m_waitingCard->hide();
    if (m_firstMove && (*m_firstMove < 0 || *m_firstMove >= std::ssize(review.verdicts)))
        m_firstMove.reset();
    if (m_firstMove)
        m_reader = review.verdicts[*m_firstMove].seat();
    else if (!model().people().empty())
        m_reader = model().people().first();
    m_turningPoints = turningPointsOf(review);

    m_review = review;
    addStoryCard();
    m_leave = panelButton("leave");
    m_retry = primaryButton("retry");
    addGuide({new ReviewSummary(review, m_game.setup.players)}, {m_leave, m_retry},
             TableWidget::Group::Reference);
    m_retry->setVisible(!seatsThatCanRetry().empty());
    m_graph->setReview(review, m_reader);
    m_graph->setValue(m_firstMove.value_or(finestMoveOf(review, m_reader).value_or(0)));

    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_retry, &QPushButton::clicked, this, &ReviewPage::offerRetry);
    connect(m_graph, &QAbstractSlider::valueChanged, this, &ReviewPage::showMove);
    connect(m_verdictView, &VerdictView::picked, this, [this] {
        showOnBoard();
        speak(this, m_verdictView->spoken());
    });
    speak(this, StoryText(m_game.setup.players).summary(review));
    showMove();
    setFirstFocus(m_graph);
    if (isVisible())
        takeFocus();
}

void ReviewPage::showMove()
{
    model().goTo(m_graph->value());
    m_verdictView->setVerdict(verdict());
    showOnBoard();
    refresh();
    for (const QString &text : {m_move->text(), m_remark->text(), m_verdictView->spoken()})
        speak(this, text);
}

void ReviewPage::showOnBoard()
{
    const Advice advice = m_verdictView->shown();
    const Move &played = verdict().decision.move;
    const bool isAtFault = advice.move != played && verdict().grade() > Grade::Best;
    turn().showAdvice(advice, isAtFault ? std::optional(played) : std::nullopt);
}

std::optional<int> ReviewPage::nextMistake()
{
    const SeatSet people = model().people();
    const int count = m_graph->maximum() + 1;
    // Somebody who made no mistake is shown their inaccuracies.
    for (const Grade least : {Grade::Mistake, Grade::Inaccuracy}) {
        for (int step = 1; step <= count; ++step) {
            const int index = (m_graph->value() + step) % count;
            const Verdict &other = m_review.verdicts[index];
            if (other.grade() >= least && (people.empty() || people.contains(other.seat())))
                return index;
        }
    }
    return std::nullopt;
}

bool ReviewPage::mayShowHandOf(Seat seat)
{
    return model().people().contains(seat)
           && (model().people().size() == 1 || m_game.stateAtCursor().position().isOver());
}

SeatSet ReviewPage::seatsThatCanRetry()
{
    SeatSet seats;
    for (const Seat seat : model().people()) {
        if (mayShowHandOf(seat) && !movesToRetry(m_review, seat).empty())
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
    std::vector<Verdict> mistakes;
    for (const int index : movesToRetry(m_review, seat))
        mistakes.push_back(m_review.verdicts[index]);
    auto *page =
        new RetryPage(m_game, mistakes, m_puzzlesDone[seat] % mistakes.size(), m_preferences);
    connect(page, &RetryPage::settled, this,
            [this, seat](int count) { m_puzzlesDone[seat] = count; });
    emit pageWanted(page);
}

QString ReviewPage::remark() const
{
    const int index = m_graph->value();
    const auto point = std::ranges::find(m_turningPoints, index, &TurningPoint::move);
    if (verdict().grade() <= Grade::Good && index == finestMoveOf(m_review, m_reader))
        return tr("Well done, %1! This was your finest move.")
            .arg(Narrator(m_game.setup.players).name(m_reader));
    return point == m_turningPoints.end()
               ? StoryText::chance(verdict())
               : StoryText(m_game.setup.players).turningPoint(m_review, *point);
}

void ReviewPage::refresh()
{
    m_title->setText(tr("Review"));
    m_caption->setText(tr("Judging every move…"));
    m_cancel->setText(tr("Cancel"));
    if (m_review.verdicts.empty())
        return;

    const StoryText story(m_game.setup.players);
    m_story->setText(story.summary(m_review));
    m_graphTitle->setText(m_turningPoints.empty()
                              ? tr("Chance of winning")
                              : tr("Chance of winning, and its turning points:"));
    for (qsizetype index = 0; index < m_turningButtons.size(); ++index) {
        const QString sentence = story.turningPoint(m_review, m_turningPoints[index]);
        m_turningButtons[index]->setAccessibleName(sentence);
    }
    m_graph->setAccessibleName(tr("Move under review"));
    for (const auto &[button, name] :
         {std::pair(m_previous, tr("Previous move")), {m_next, tr("Next move")}}) {
        nameIconButton(button, name);
    }
    m_nextMistake->setText(tr("Next mistake"));
    m_try->setText(tr("Try a move"));
    m_playOut->setText(tr("Play it out"));
    m_leave->setText(tr("Close the review"));
    m_retry->setText(tr("Retry my mistakes"));

    const int index = m_graph->value();
    m_move->setText(QStringLiteral("%1. %2 – %3")
                        .arg(QString::number(verdict().number()),
                             Narrator(m_game.setup.players).name(verdict().seat()),
                             AdviceText::grade(verdict().loss)));
    m_remark->setText(remark());
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index < m_graph->maximum());
    m_nextMistake->setEnabled(nextMistake().has_value());
    m_try->setEnabled(mayShowHandOf(verdict().seat()));
}

} // namespace metro
