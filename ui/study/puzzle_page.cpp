#include "ui/study/puzzle_page.h"

#include "core/text/narrator.h"
#include "core/text/puzzle_text.h"
#include "ui/common/card.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/panels/score_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace metro {

PuzzlePage::PuzzlePage(const Puzzle &first, const Player &solver, const Preferences &preferences,
                       QWidget *parent)
    : StudyOf(preferences, parent, first, solver)
    , m_preferences(preferences)
    , m_tray(new PuzzleTray(model(), table()))
    , m_scores(new ScorePanel(table()))
{
    m_caption->setObjectName("caption");
    m_task->setObjectName("task");
    m_feedback->setObjectName("feedback");
    m_feedback->setFont(boldFont());
    m_feedback->setAlignment(Qt::AlignTop);
    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_caption, 1);
    row->addWidget(m_leave);
    addGuide({heading, m_title, m_task, m_feedback},
             {m_askHint, m_takeBack, m_skip, m_watch, m_again, m_next});
    table().addCard(m_tray, TableWidget::Group::Action);
    table().addCard(m_scores, TableWidget::Group::Reference);
    connectControls();
    followLanguageAndLook(this, [this] { refresh(); });
    begin();
}

void PuzzlePage::connectControls()
{
    m_defence.setSingleShot(true);
    connect(&m_defence, &QTimer::timeout, &model(), &PuzzleModel::defend);
    connect(&model(), &PuzzleModel::movePlayed, this, &PuzzlePage::followPosition);
    connect(&model(), &PuzzleModel::jumped, this, &PuzzlePage::followPosition);
    connect(m_askHint, &QPushButton::clicked, this, &PuzzlePage::giveHint);
    connect(m_takeBack, &QPushButton::clicked, &model(), &PuzzleModel::takeBack);
    connect(m_again, &QPushButton::clicked, &model(), &PuzzleModel::restart);
    connect(&m_replay, &QTimer::timeout, this, &PuzzlePage::playStepOfAnswer);
    connect(m_watch, &QPushButton::clicked, this, &PuzzlePage::playAnswer);
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    connect(m_skip, &QPushButton::clicked, this, &PuzzlePage::goOn);
    connect(m_next, &QPushButton::clicked, this, &PuzzlePage::goOn);
    connect(&table().board(), &BoardView::asked, this, [this](BoardView::Question question) {
        if (question == BoardView::Question::Standing)
            speak(this, feedback());
    });
    connect(this, &StudyPage::taskWanted, this, [this] {
        readTask();
        speak(this, feedback());
    });
}

/// The game's keys for a hint and for undo. Their menu entries are off while a page is open.
void PuzzlePage::keyPressEvent(QKeyEvent *event)
{
    QPushButton *button = event->key() == Qt::Key_H ? m_askHint : nullptr;
    if (event->matches(QKeySequence::Undo))
        button = m_takeBack;
    if (button && button->isVisible() && !event->isAutoRepeat())
        button->click();
    else
        Page::keyPressEvent(event);
}

void PuzzlePage::begin()
{
    m_hadHint = false;
    table().announcer().setTellsScores(model().puzzle().isEndgame());
    followPosition();
    readTask();
}

void PuzzlePage::goOn()
{
    if (isLast()) {
        emit left();
        return;
    }
    m_replay.stop();
    m_answer.clear();
    model().load(*std::next(&model().puzzle()));
    begin();
}

void PuzzlePage::readTask()
{
    for (const QLabel *part : {m_title, m_caption, m_task})
        speak(this, part->text());
    speak(this, m_tray->description());
}

std::optional<Bookmark> PuzzlePage::bookmark() const
{
    Bookmark place{Bookmark::Kind::Puzzle, model().puzzle().id()};
    if (!m_answer.empty() && !isLast())
        place.item = std::next(&model().puzzle())->id();
    else if (m_answer.empty() && !model().stage().isOver)
        place.moves.assign(model().attempt().begin(), model().attempt().end());
    return place;
}

void PuzzlePage::resume(const std::vector<Move> &moves)
{
    for (const Move &move : moves) {
        if (model().play(move))
            break;
    }
}

void PuzzlePage::noteSolution()
{
    m_answer.assign(model().attempt().begin(), model().attempt().end());
    emit progressed(model().puzzle().id(), m_hadHint ? Solved::WithHints : Solved::Alone);
    turn().point({PuzzleText::ideaOf(model().puzzle(), m_answer).second});
    // The last train gets time to arrive, and then the whole answer is played out once.
    if (const settings::Tempo tempo = m_preferences.get(settings::animation); tempo.speed > 0)
        m_replay.start(3 * tempo.turnMilliseconds);
}

void PuzzlePage::playAnswer()
{
    constexpr int quickestStep = 600;
    model().restart();
    m_replay.start(std::max(quickestStep, m_preferences.get(settings::animation).turnMilliseconds));
}

void PuzzlePage::playStepOfAnswer()
{
    if (model().stage().isOver) {
        playAnswer();
        return;
    }
    model().play(m_answer.at(model().attempt().size()));
    if (model().stage().isOver) {
        m_replay.stop();
        turn().point({PuzzleText::ideaOf(model().puzzle(), m_answer).second});
    }
}

void PuzzlePage::followPosition()
{
    if (!m_answer.empty())
        return;
    const bool isOver = model().stage().isOver;
    m_hint = Hint::None;
    m_defence.stop();
    if (model().isComputersTurn())
        m_defence.start(m_preferences.get(settings::animation).turnMilliseconds);
    turn().setLocked(isOver);
    if (model().isSolved())
        noteSolution();
    refresh();
    QPushButton *onward = model().isSolved() ? m_next : m_again;
    (isOver ? static_cast<QWidget *>(onward) : &table().board())->setFocus();
    if (isOver || !model().attempt().empty())
        speak(this, feedback());
    emit bookmarkChanged();
}

void PuzzlePage::giveHint()
{
    if (!std::exchange(m_hadHint, true))
        emit progressed(model().puzzle().id(), Solved::NotYet);
    if (m_hint == Hint::None)
        m_prospect = model().prospect();
    const Move best = m_prospect.moves.front();
    const bool hasChoiceOfTile =
        model().puzzle().isEndgame() ? turn().canDraw() : model().stage().own.size() > 1;
    if (!m_prospect.reachesTarget)
        m_hint = Hint::OutOfReach;
    else if (m_hint == Hint::None && !m_prospect.lines.empty())
        m_hint = Hint::WhichLines;
    else
        m_hint = best.isDraw || (hasChoiceOfTile && m_hint < Hint::WhichTile) ? Hint::WhichTile
                                                                              : Hint::WhichSquare;

    const std::vector<Tile> &own = model().stage().own;
    if (m_hint == Hint::WhichTile || m_hint == Hint::WhichSquare)
        model().pick(static_cast<int>(std::ranges::find(own, best.tile) - own.begin()));
    if (m_hint == Hint::WhichSquare) {
        turn().showAdvice({best});
    } else if (m_hint != Hint::OutOfReach) {
        table().board().boardScene().pointAt(std::nullopt);
        turn().point({m_prospect.lines});
    }
    refresh();
    speak(this, feedback());
    table().board().setFocus();
}

QString PuzzlePage::hintText() const
{
    const bool isEndgame = model().puzzle().isEndgame();
    const Move &best = m_prospect.moves.front();
    QStringList lines;
    for (const Station station : m_prospect.lines)
        lines << Narrator::stationName(station);
    const QString names = QLocale().createSeparatedList(lines);
    const auto count = static_cast<int>(lines.size());
    if (m_hint == Hint::WhichLines) {
        return (isEndgame ? tr("Look at the line(s) from %1.", nullptr, count)
                          : tr("Finish the line(s) from %1.", nullptr, count))
            .arg(names);
    }
    if (m_hint == Hint::WhichSquare)
        return tr("Lay it on %1.").arg(Narrator::squareName(best.square));
    if (m_hint == Hint::OutOfReach)
        return tr("The target is out of reach from here. Take a move back.");
    if (!isEndgame)
        return tr("The tile that is picked now comes next.");
    return best.isDraw ? tr("Draw the first tile of the pile.")
                       : tr("Do not draw: your own tile does it.");
}

QString PuzzlePage::feedback() const
{
    const Puzzle &puzzle = model().puzzle();
    const Puzzle::Stage &stage = model().stage();
    const QString points = Narrator::points(std::abs(stage.result));
    if (m_hint != Hint::None)
        return hintText();
    if (!m_answer.empty()) {
        const QString target = Narrator::points(puzzle.target());
        return (puzzle.isEndgame() ? tr("Solved! You win by %1.")
                                   : tr("Solved! %1, and nobody can score more."))
                   .arg(target)
               + u' ' + PuzzleText::ideaOf(puzzle, m_answer).first;
    }
    if (!puzzle.isEndgame()) {
        return (stage.isOver ? tr("That makes %1 of %2. There is a better way.")
                             : tr("Points so far: %1 of %2"))
            .arg(stage.result)
            .arg(puzzle.target());
    }
    if (!stage.isOver)
        return {};
    if (stage.result == 0)
        return tr("A tie, but you can win.");
    return stage.result > 0 ? tr("You win by %1, but there is more in it.").arg(points)
                            : tr("You lose by %1, but you can win.").arg(points);
}

void PuzzlePage::refresh()
{
    const Puzzle &puzzle = model().puzzle();
    const bool isSolved = !m_answer.empty();
    const bool isOver = isSolved || model().stage().isOver;
    m_caption->setText(PuzzleText::caption(puzzle));
    m_title->setText(PuzzleText::title(puzzle.chapter()));
    m_task->setText(PuzzleText::idea(puzzle.chapter()) + u' ' + PuzzleText::task(puzzle));
    m_feedback->setText(feedback());
    m_feedback->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_leave->setText(tr("Back"));
    m_askHint->setText(tr("Hint"));
    m_askHint->setVisible(!isOver);
    m_askHint->setEnabled(turn().canAct());
    m_takeBack->setText(tr("Take back"));
    m_takeBack->setVisible(!isSolved);
    m_takeBack->setEnabled(!model().attempt().empty());
    m_skip->setText(tr("Skip"));
    m_skip->setVisible(!isSolved);
    m_watch->setText(tr("Watch the answer"));
    m_watch->setVisible(isSolved);
    m_again->setText(tr("Start again"));
    m_again->setVisible(isOver && !isSolved);
    m_next->setText(isLast() ? tr("Done") : tr("Next puzzle"));
    m_next->setVisible(isSolved);
    m_tray->setVisible(!isOver);
    m_scores->setVisible(puzzle.isEndgame());
}

} // namespace metro

#include "moc_puzzle_page.cpp"
