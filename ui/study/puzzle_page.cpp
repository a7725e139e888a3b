#include "ui/study/puzzle_page.h"

#include "core/progress/puzzle_text.h"
#include "core/text/narrator.h"
#include "ui/common/speech.h"
#include "ui/panels/score_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace metro {

PuzzlePage::PuzzlePage(const Puzzle &first, const Player &solver, const Preferences &preferences,
                       QWidget *parent)
    : Page(parent)
    , m_preferences(preferences)
    , m_model(first, solver)
    , m_turn(m_model)
    , m_table(new TableWidget(m_turn, preferences))
    , m_tray(new PuzzleTray(m_model, *m_table))
    , m_scores(new ScorePanel(*m_table))
{
    m_table->statusLine().setQuiet(true);
    m_table->addCard(createGuide(), TableWidget::Group::Action);
    m_table->addCard(m_tray, TableWidget::Group::Action);
    m_table->addCard(m_scores, TableWidget::Group::Reference);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_table);
    setFocusProxy(m_table);
    connectControls();
    keepTranslated(this, [this] { refresh(); });
    begin();
}

// The views refer to the model, so they go first.
PuzzlePage::~PuzzlePage()
{
    delete m_table;
}

QWidget *PuzzlePage::createGuide()
{
    m_caption->setObjectName("caption");
    m_task->setObjectName("task");
    m_feedback->setObjectName("feedback");
    m_feedback->setFont(boldFont());
    m_feedback->setAlignment(Qt::AlignTop);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_caption, 1);
    heading->addWidget(m_leave);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_askHint, m_takeBack, m_skip, m_again, m_next})
        buttons->addWidget(button);
    auto *card = new Card;
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    for (QLabel *label : {m_title, m_task, m_feedback})
        layout->addWidget(label);
    layout->addLayout(buttons);
    return card;
}

void PuzzlePage::connectControls()
{
    m_defence.setSingleShot(true);
    connect(&m_defence, &QTimer::timeout, &m_model, &PuzzleModel::defend);
    connect(&m_model, &PuzzleModel::movePlayed, this, &PuzzlePage::followPosition);
    connect(&m_model, &PuzzleModel::jumped, this, &PuzzlePage::followPosition);
    connect(m_askHint, &QPushButton::clicked, this, &PuzzlePage::giveHint);
    connect(m_takeBack, &QPushButton::clicked, &m_model, &PuzzleModel::takeBack);
    connect(m_again, &QPushButton::clicked, &m_model, &PuzzleModel::restart);
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    connect(m_skip, &QPushButton::clicked, this, &PuzzlePage::goOn);
    connect(m_next, &QPushButton::clicked, this, &PuzzlePage::goOn);
    connect(&m_table->board(), &BoardView::asked, this, [this](BoardView::Question question) {
        if (question == BoardView::Question::LastMoves) {
            readTask();
            speak(this, feedback());
        }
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
    followPosition();
    readTask();
}

void PuzzlePage::goOn()
{
    if (isLast()) {
        emit left();
        return;
    }
    m_model.load(*std::next(&m_model.puzzle()));
    begin();
}

void PuzzlePage::readTask()
{
    for (const QLabel *part : {m_title, m_caption, m_task})
        speak(this, part->text());
    speak(this, m_tray->description());
}

void PuzzlePage::followPosition()
{
    const bool isOver = m_model.stage().isOver;
    m_hint = Hint::None;
    m_defence.stop();
    if (m_model.isComputersTurn())
        m_defence.start(m_preferences.get(settings::animation).turnMilliseconds);
    m_turn.setLocked(isOver);
    refresh();
    QPushButton *onward = m_model.isSolved() ? m_next : m_again;
    (isOver ? static_cast<QWidget *>(onward) : &m_table->board())->setFocus();
    if (isOver)
        speak(this, feedback());
    if (m_model.isSolved())
        emit solved(m_model.puzzle().id(), m_hadHint ? Solved::WithHints : Solved::Alone);
}

void PuzzlePage::giveHint()
{
    m_hadHint = true;
    if (m_hint == Hint::None)
        m_prospect = m_model.prospect();
    const Move best = m_prospect.moves.front();
    const bool hasChoiceOfTile =
        m_model.puzzle().isEndgame() ? m_turn.canDraw() : m_model.stage().own.size() > 1;
    if (!m_prospect.reachesTarget)
        m_hint = Hint::OutOfReach;
    else if (m_hint == Hint::None && !m_prospect.lines.empty())
        m_hint = Hint::WhichLines;
    else
        m_hint = best.isDraw || (hasChoiceOfTile && m_hint < Hint::WhichTile) ? Hint::WhichTile
                                                                              : Hint::WhichSquare;

    const std::vector<Tile> &own = m_model.stage().own;
    if (m_hint == Hint::WhichTile || m_hint == Hint::WhichSquare)
        m_model.pick(static_cast<int>(std::ranges::find(own, best.tile) - own.begin()));
    if (m_hint == Hint::WhichSquare) {
        m_turn.showAdvice({best});
    } else if (m_hint != Hint::OutOfReach) {
        m_table->board().boardScene().pointAt(std::nullopt);
        m_turn.point({m_prospect.lines});
    }
    refresh();
    speak(this, feedback());
    m_table->board().setFocus();
}

QString PuzzlePage::hintText() const
{
    const bool isEndgame = m_model.puzzle().isEndgame();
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
    const Puzzle &puzzle = m_model.puzzle();
    const Puzzle::Stage &stage = m_model.stage();
    const QString points = Narrator::points(std::abs(stage.result));
    if (m_hint != Hint::None)
        return hintText();
    if (m_model.isSolved()) {
        return puzzle.isEndgame() ? tr("Solved! You win by %1.").arg(points)
                                  : tr("Solved! %1, and nobody can score more.").arg(points);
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
    const Puzzle &puzzle = m_model.puzzle();
    const bool isOver = m_model.stage().isOver;
    m_caption->setText(PuzzleText::caption(puzzle));
    m_title->setText(PuzzleText::title(puzzle.chapter()));
    m_task->setText(PuzzleText::idea(puzzle.chapter()) + u' ' + PuzzleText::task(puzzle));
    m_feedback->setText(feedback());
    m_feedback->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_leave->setText(tr("All puzzles"));
    m_askHint->setText(tr("Hint"));
    m_askHint->setVisible(!isOver);
    m_askHint->setEnabled(m_turn.canAct());
    m_takeBack->setText(tr("Take back"));
    m_takeBack->setVisible(!m_model.isSolved());
    m_takeBack->setEnabled(!m_model.attempt().empty());
    m_skip->setText(tr("Skip"));
    m_skip->setVisible(!m_model.isSolved());
    m_again->setText(tr("Start again"));
    m_again->setVisible(isOver && !m_model.isSolved());
    m_next->setText(isLast() ? tr("All puzzles") : tr("Next puzzle"));
    m_next->setVisible(m_model.isSolved());
    m_tray->setVisible(!isOver);
    m_scores->setVisible(puzzle.isEndgame());
}

} // namespace metro
