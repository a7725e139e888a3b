#include "ui/panels/turn_panel.h"

#include "core/text/languages.h"
#include "ui/common/fonts.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/panels/hand_input.h"
#include "ui/panels/pile_view.h"

#include <QGridLayout>
#include <QPainter>

namespace metro {

TurnPanel::TurnPanel(TableWidget &table, ComputerSeats *computers, QWidget *parent)
    : Card(parent)
    , m_table(table)
    , m_turn(table.board().turn())
    , m_computers(computers)
    , m_hand(new HandView(m_turn))
    , m_heading(new TurnHeading(table))
    , m_effects(new EffectList(table.board()))
    , m_grid(new QGridLayout(this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_instruction->setObjectName("instruction");
    m_ownLines->setIcon(lineIcon(Icon::OwnLines));
    m_ownLines->setCheckable(true);
    m_rotate->setIcon(lineIcon(Icon::Rotate));

    auto *choices = new WrappingRow(m_choices);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->addWidget(new PileView(m_turn));
    choices->addWidget(m_draw);
    choices->addWidget(m_rotate);
    choices->addWidget(m_ownLines);

    auto *foot = new WrappingRow(m_foot);
    foot->setContentsMargins(0, fontMetrics().height() / 4, 0, 0);
    foot->add(m_effects, 1, 10);
    for (QPushButton *button : {m_reveal, m_pause, m_latest})
        foot->add(button, button == m_latest ? 0 : 1);

    table.explainIn(*m_effects);
    new HandInput(*m_hand, table.board());
    connectControls();
    followLanguageAndLook(this, [this] { arrange(); });
}

void TurnPanel::connectControls()
{
    BoardView &board = m_table.board();
    connect(m_reveal, &QPushButton::clicked, &m_turn, &TurnController::reveal);
    connect(m_draw, &QPushButton::clicked, &m_turn, &TurnController::draw);
    connect(m_rotate, &QPushButton::clicked, this, [this] { m_turn.rotate(); });
    connect(m_latest, &QPushButton::clicked, this,
            [this] { m_turn.goTo(m_turn.table().moveCount()); });
    BoardScene *scene = &board.boardScene();
    connect(m_ownLines, &QPushButton::clicked, scene, &BoardScene::lightOwnLines);
    connect(scene, &BoardScene::ownLinesSwitched, m_ownLines, &QPushButton::setChecked);
    connect(m_pause, &QPushButton::clicked, this, &TurnPanel::togglePause);
    for (QPushButton *button : {m_reveal, m_draw, m_latest})
        connect(button, &QPushButton::clicked, &board, qOverload<>(&QWidget::setFocus));
    connect(&board, &BoardView::pauseWanted, this, &TurnPanel::togglePause);

    connect(&m_table, &TableWidget::cardRoomChanged, this, &TurnPanel::arrange);
    connect(&m_turn.table(), &PublicTable::loaded, this, &TurnPanel::arrange);
    connect(&m_heading->clock(), &TurnClock::upChanged, this, &TurnPanel::refresh);
    connect(&m_turn, &TurnController::viewersChanged, this, &TurnPanel::refresh);
    connect(&m_turn, &TurnController::changed, this, &TurnPanel::refresh);
    if (m_computers)
        connect(m_computers, &ComputerSeats::pausedChanged, this, &TurnPanel::refresh);
}

/// The words stand beside the tiles where there is room, and else above them.
void TurnPanel::arrange()
{
    const int line = fontMetrics().height();
    const Position &position = m_turn.table().position();
    const QSize room = m_table.cardRoom() - QSize(3 * line / 2, 0);
    const bool isCramped = m_table.isCramped();
    const bool isLow = room.height() < (26 + 2 * position.playerCount()) * line;
    const int tall = std::clamp(room.height() / 5, 5 * line, 8 * line);
    const int beside = room.width() - 15 * line;
    const bool isStacked = isCramped || beside < position.rules().handSize * 4 * line;
    // The pile and its buttons share the row of stacked tiles, unless that would make those tiny.
    const int besideChoices = room.width() - (isCramped ? 9 : 13) * line;
    const bool hasOwnRow = isStacked && besideChoices < position.rules().handSize * 3 * line;
    m_hand->fitInto(isStacked ? QSize(hasOwnRow ? room.width() : besideChoices,
                                      isCramped ? line * 13 / 4 : 4 * line)
                              : QSize(beside, tall));
    m_heading->setLines(isCramped ? 1.4 : 2.1);

    for (QWidget *part : QWidgetList{m_hand, m_heading, m_instruction, m_choices, m_foot})
        m_grid->removeWidget(part);
    const int column = isStacked ? 0 : 1;
    m_grid->addWidget(m_heading, 0, column, 1, 2 - column);
    m_grid->addWidget(m_instruction, 1, column, 1, 2 - column);
    m_grid->addWidget(m_hand, isStacked ? 2 : 0, 0, isStacked ? 1 : 3, hasOwnRow ? 2 : 1);
    m_grid->addWidget(m_choices, hasOwnRow ? 3 : 2, hasOwnRow ? 0 : 1, 1, hasOwnRow ? 2 : 1);
    m_grid->addWidget(m_foot, 4, 0, 1, 2);
    m_grid->setColumnStretch(1, 1);
    m_grid->setRowStretch(1, 1);
    m_grid->setHorizontalSpacing(line * (isCramped ? 1 : 2) / 3);
    m_grid->setVerticalSpacing(line / 5);
    m_grid->setContentsMargins(QMargins(line * 3 / 4, line * 2 / 3, line * 3 / 4, line / 2)
                               / (isCramped ? 2 : 1));
    QFont clear;
    clear.setPointSizeF(1.12 * font().pointSizeF());
    m_instruction->setFont(clear);
    m_instruction->setMinimumHeight(isStacked ? 0 : 2 * line);
    m_footLines = isLow ? 3.5 : 4.5;
    refresh();
}

void TurnPanel::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setPen(blend(Theme::current().brass, Theme::current().card, 0.7F));
    painter.drawLine(QLine(m_foot->geometry().topLeft(), m_foot->geometry().topRight())
                         .translated(0, fontMetrics().height() / 5));
}

bool TurnPanel::offersPause() const
{
    const PublicTable &table = m_turn.table();
    return m_computers != nullptr && table.isComputersTurn()
           && (table.people().empty() || m_computers->isPaused());
}

bool TurnPanel::isLookingBack() const
{
    return m_computers != nullptr && m_turn.table().cursor() < m_turn.table().moveCount();
}

void TurnPanel::togglePause()
{
    if (offersPause())
        m_computers->setPaused(!m_computers->isPaused());
}

QString TurnPanel::instruction() const
{
    if (offersPause() && m_computers->isPaused())
        return isLookingBack() && !m_turn.table().resultStands()
                   ? tr("Paused. If you continue, the later moves are replaced.")
                   : tr("Paused.");
    if (m_turn.table().isComputersTurn())
        return tr("The computer is thinking…");
    if (m_heading->clock().isUp() && !m_turn.needsLastResort())
        return m_heading->reminder();
    if (m_turn.isConcealed())
        return tr("No peeking, everybody else!");
    return m_turn.reader().isChild() ? childsInstruction() : placingInstruction();
}

void TurnPanel::setChildsNote(const QString &note)
{
    m_childsNote = note;
    refresh();
}

QString TurnPanel::childsInstruction() const
{
    if (m_turn.refusal())
        return tr("Your tile cannot go there.");
    if (m_turn.proposedSquare())
        return tr("Click it again to lay your tile.");
    if (const std::optional<Advice> &advice = m_turn.advice())
        return advice->move.isDraw ? tr("Try drawing a new tile.") : tr("Try the gold square.");
    if (m_turn.canAct() && m_turn.legalSquares().empty())
        return tr("Turn your tile.");
    if (!m_childsNote.isEmpty())
        return m_childsNote;
    return m_table.board().boardScene().overlay().legalSquares.empty() ? tr("Click a square.")
                                                                       : tr("Click a dot.");
}

QString TurnPanel::placingInstruction() const
{
    if (const std::optional<Advice> &advice = m_turn.advice(); advice && advice->move.isDraw)
        return tr("The hint is to draw a tile.");
    if (m_turn.needsLastResort())
        return tr("This tile fits nowhere else, so as a last resort it may make a short line.");
    if (m_turn.canAct() && m_turn.legalSquares().empty())
        return tr("This way round, the tile fits nowhere. Turn it.");
    if (isLookingBack() && m_turn.table().resultStands())
        return tr("You have gone back. The result stands, and another move starts a free copy.");
    if (isLookingBack())
        return tr("You have gone back. A new move replaces the later ones.");
    if (m_turn.table().position().hasDrawn())
        return tr("Lay the tile that you have drawn. You keep your own for later.");
    // A lesson may ask for a draw, or for a square without a dot.
    if (!m_computers && m_turn.canDraw())
        return tr("Lay your tile, or draw another and lay that.");
    if (m_turn.tiles().size() > 1)
        return tr("Pick one of your tiles, and lay it on the board.");
    return m_table.board().boardScene().overlay().legalSquares.empty()
               ? tr("Lay your tile on the board.")
               : tr("Lay your tile on a dotted square.");
}

void TurnPanel::refresh()
{
    const Viewer reader = m_turn.reader();
    const InLanguage theirs(reader.language);
    // The card keeps room for the largest text at the table, so that nothing moves with the turn.
    const bool isRoomy =
        !m_table.isCramped() && std::ranges::any_of(m_turn.viewers(), [](const Viewer &one) {
            return one.hasLargeText || one.isChild();
        });
    m_foot->setMinimumHeight(qRound(m_footLines * fontMetrics().height() * (isRoomy ? 1.3 : 1)));
    m_instruction->setLines(isRoomy ? 2.6 : 1.2);
    m_instruction->setLarge(reader.hasLargeText || reader.isChild());
    m_instruction->setInk(Theme::current().text);
    m_instruction->setText(instruction());
    refreshButtons();
    // In a cramped card the instruction gives its place to what is pointed at.
    const bool sharesItsPlace = m_table.isCramped() && !m_effects->isHidden() && !reader.isChild();
    m_instruction->setHidden(sharesItsPlace);
    m_effects->setIdleText(sharesItsPlace ? m_instruction->text() : QString());

    for (QPushButton *button : {m_draw, m_ownLines})
        button->setFont(scaledFont(font(), isRoomy ? 1.25 : 1));
    QFont large = boldFont();
    large.setPointSizeF((reader.hasLargeText ? 1.5 : 1.15) * font().pointSizeF());
    m_reveal->setFont(large);
}

void TurnPanel::refreshButtons()
{
    const Position &position = m_turn.table().position();
    m_reveal->setText(
        tr("Show my tile(s)", nullptr, position.hasDrawn() ? 1 : position.rules().handSize));
    m_reveal->setVisible(m_turn.isConcealed());
    m_pause->setText(m_computers && m_computers->isPaused() ? tr("Continue") : tr("Pause"));
    m_pause->setVisible(offersPause());
    m_latest->setText(tr("Back to the latest move"));
    m_latest->setVisible(isLookingBack());
    m_effects->setVisible(!m_turn.isConcealed() && !offersPause());

    m_draw->setText(position.pileSize() > 0 ? tr("Draw instead") : tr("The pile is empty"));
    m_draw->setEnabled(m_turn.canDraw());
    m_draw->setVisible(!position.hasDrawn());
    nameIconButton(m_rotate, tr("Turn the tile"));
    m_rotate->setEnabled(m_turn.canRotate());
    m_rotate->setVisible(position.rules().rotation);
    // Only tables with a child or large print get this button. Everybody has the A key.
    m_ownLines->setVisible(m_turn.hasLargeBoard()
                           || std::ranges::any_of(m_turn.viewers(), &Viewer::isChild));
    m_ownLines->setText(m_table.isCramped() ? QString() : tr("My lines"));
    nameIconButton(m_ownLines, tr("My lines"));
}

} // namespace metro

#include "moc_turn_panel.cpp"
