#include "ui/study/review_page.h"

#include "core/text/narrator.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/study/accuracy_table.h"
#include "ui/study/mistake_page.h"
#include "ui/study/sequel_page.h"
#include "ui/study/try_page.h"
#include "ui/study/verdict_key.h"

#include <QProgressBar>
#include <QShortcut>

namespace metro {

ReviewPage::ReviewPage(const SavedGame &game, const Strengths &known,
                       const Preferences &preferences, Bookmark place, QWidget *parent)
    : StudyOf(preferences, parent)
    , m_preferences(preferences)
    , m_game(game)
    , m_place(std::move(place))
    , m_progress(new QProgressBar)
{
    m_place.item = game.id;
    turn().setLocked(true);
    model().load(game);
    m_waitingCard = addGuide({m_title, m_caption, m_progress}, {m_cancel});
    connect(m_cancel, &QPushButton::clicked, this, &StudyPage::left);

    const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.movesInForce());
    m_progress->setRange(0, static_cast<int>(decisions.size()));
    m_work.start(
        [decisions, known](const Effort &effort, QPromise<Review> &promise) {
            std::atomic<int> done = 0;
            return reviewGame(decisions, effort, known, [&] { promise.setProgressValue(++done); });
        },
        [this](const Review &review) { present(review); });
    connect(m_work.watcher(), &QFutureWatcherBase::progressValueChanged, m_progress,
            &QProgressBar::setValue);
    followLanguageAndLook(this, [this] { refresh(); });
    speak(this, m_caption->text());
}

void ReviewPage::addCards()
{
    using Group = TableWidget::Group;
    m_readers = new DropDown;
    m_readers->setObjectName("reader");
    m_readers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const SeatSet readers =
        model().people().empty() ? model().position().seating().seats() : model().people();
    for (const Seat seat : readers)
        m_readers->addItem({}, seat);
    table().addCard(m_readers, Group::Action);
    m_readers->setVisible(readers.size() > 1);
    table().addCard(m_summary = new SummaryCard(m_review, m_game), Group::Action);
    table().addCard(m_allMoves = new AllMovesCard(m_review, turn()), Group::Action);
    Card *buttons =
        addGuide({}, {m_leave = panelButton("leave"), m_switch = panelButton("allMoves"),
                      m_retry = primaryButton("retry")});
    table().addCard(new VerdictKey(turn(), this), Group::Reference);
    m_accuracy =
        addGuide({new AccuracyTable(m_review, m_game.setup.players)}, {}, Group::Reference);

    connect(m_readers, &QComboBox::activated, this, [this] {
        setReader(m_readers->currentData().toInt());
        showPart(m_place.kind, showsSummary() ? std::nullopt : m_place.step);
    });
    for (QWidget *card : QWidgetList{m_summary, buttons}) {
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down}) {
            new QShortcut(
                key, card, this,
                [this, key] {
                    if (showsSummary())
                        m_summary->step(key == Qt::Key_Up ? -1 : 1);
                },
                Qt::WidgetWithChildrenShortcut);
        }
    }
    connect(m_summary, &SummaryCard::moveChosen, this, &ReviewPage::showMove);
    connect(m_summary, &SummaryCard::lessonWanted, this,
            [this](Fault::Kind fault) { emit lessonWanted(Exercise::cureFor(fault)); });
    connect(m_allMoves, &AllMovesCard::moveChosen, this, &ReviewPage::showMove);
    connect(m_allMoves, &AllMovesCard::tryWanted, this, [this] {
        const int move = m_allMoves->graph().value();
        emit pageWanted(new TryPage(m_game, move, m_review.verdicts[move], m_preferences));
    });
    connect(m_allMoves, &AllMovesCard::sequelWanted, this, [this](const Move &first) {
        const int move = m_allMoves->graph().value();
        emit pageWanted(new SequelPage(m_game, move, m_review.verdicts[move], first,
                                       m_review.strengths, m_preferences));
    });
    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_switch, &QPushButton::clicked, this, [this] {
        showPart(showsSummary() ? Bookmark::Kind::AllMoves : Bookmark::Kind::Summary, m_place.step);
        takeFocus();
    });
    connect(m_retry, &QPushButton::clicked, this, &ReviewPage::retry);
}

void ReviewPage::present(const Review &review)
{
    using Kind = Bookmark::Kind;
    m_waitingCard->hide();
    m_review = review;
    addCards();

    const Bookmark wanted = m_place;
    std::optional<int> move;
    if (wanted.kind != Kind::Retry && wanted.step < std::ssize(review.verdicts))
        move = wanted.step;
    const Seat seat = wanted.seat == nobody && move ? review.verdicts[*move].seat() : wanted.seat;
    m_readers->setCurrentIndex(std::max(m_readers->findData(seat), 0));
    setReader(m_readers->currentData().toInt());
    const bool isElsewhere = move && std::ranges::count(m_summary->moves(), *move) == 0;
    showPart(wanted.kind == Kind::AllMoves || isElsewhere ? Kind::AllMoves : Kind::Summary, move);
    if (!isVisible())
        return;
    takeFocus();
    if (wanted.kind == Kind::Retry && !m_retry->isHidden()) {
        m_retried = wanted.step.value_or(0);
        retry();
    }
}

void ReviewPage::setReader(Seat reader)
{
    m_place.seat = reader;
    m_retried = 0;
    m_summary->setReader(reader);
    m_allMoves->setReader(reader, m_summary->mistakes());
}

void ReviewPage::showPart(Bookmark::Kind part, std::optional<int> move)
{
    m_place.kind = part;
    m_summary->setVisible(showsSummary());
    m_allMoves->setVisible(!showsSummary());
    m_accuracy->setVisible(!showsSummary());
    m_retry->setVisible(mayShowHandOf(m_place.seat) && !m_summary->mistakes().empty());
    refresh();
    if (!showsSummary()) {
        setFirstFocus(&m_allMoves->graph());
        showMove(move.value_or(0));
        return;
    }
    const std::vector<int> &told = m_summary->moves();
    if (!move || std::ranges::count(told, *move) == 0)
        move = told.empty() ? std::nullopt : std::optional(told.front());
    setFirstFocus(m_retry->isHidden() ? m_switch : m_retry);
    showMove(move);
    speak(this, m_summary->spoken());
}

void ReviewPage::showMove(std::optional<int> move)
{
    m_place.step = move;
    model().goTo(move.value_or(m_game.cursor));
    if (move && showsSummary()) {
        m_summary->mark(*move);
        showVerdict(turn(), m_review.verdicts[*move]);
    } else if (move) {
        m_allMoves->display(*move, mayShowHandOf(m_review.verdicts[*move].seat()));
    }
    emit bookmarkChanged();
}

bool ReviewPage::mayShowHandOf(Seat seat) const
{
    return model().people().contains(seat)
           && (model().people().size() == 1 || m_review.end().isOver());
}

void ReviewPage::retry()
{
    std::vector<Mistake> mistakes;
    for (const int move : m_summary->mistakes()) {
        mistakes.push_back({m_game});
        mistakes.back().game.cursor = move;
    }
    const int first = m_retried % static_cast<int>(mistakes.size());
    auto *page = new MistakePage(mistakes, {Bookmark::Kind::Retry, m_game.id, first, m_place.seat},
                                 m_preferences);
    connect(page, &MistakePage::settled, this, [this](int count) { m_retried = count; });
    emit pageWanted(page);
}

void ReviewPage::refresh()
{
    m_title->setText(tr("Review"));
    m_caption->setText(tr("Judging every move…"));
    m_cancel->setText(tr("Cancel"));
    if (m_summary == nullptr)
        return;
    m_readers->setAccessibleName(tr("Review"));
    for (int index = 0; index < m_readers->count(); ++index)
        m_readers->setItemText(
            index, tr("For %1").arg(
                       Narrator(m_game.setup.players).name(m_readers->itemData(index).toInt())));
    m_leave->setText(tr("Close"));
    m_switch->setText(showsSummary() ? tr("All moves") : tr("Summary"));
    m_retry->setText(tr("Retry my mistakes"));
}

} // namespace metro

#include "moc_review_page.cpp"
