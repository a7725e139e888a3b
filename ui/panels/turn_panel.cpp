#include "ui/panels/turn_panel.h"

#include "core/text/narrator.h"
#include "ui/common/emblem.h"
#include "ui/common/icons.h"
#include "ui/panels/hand_input.h"
#include "ui/panels/hand_view.h"

#include <QBoxLayout>

namespace metro {

TurnPanel::TurnPanel(BoardView &board, ComputerSeats *computers, QWidget *parent)
    : Card(parent)
    , m_turn(board.turn())
    , m_computers(computers)
{
    auto *hand = new HandView(m_turn);
    m_title->setObjectName("turnTitle");
    m_instruction->setObjectName("instruction");
    // Two lines whatever it says, so that the cards below stay where they are.
    m_instruction->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_instruction->setAlignment(Qt::AlignTop);
    m_rotate->setIcon(vectorIcon("rotate"));
    m_rotate->setFixedSize(m_draw->sizeHint().height() + 8, m_draw->sizeHint().height());

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_emblem);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_latest, 0, Qt::AlignTop);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_reveal, m_draw, m_pause, m_rotate})
        buttons->addWidget(button);
    auto *guidance = new QVBoxLayout;
    guidance->addWidget(m_instruction, 1);
    guidance->addLayout(buttons);
    auto *body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(hand, 0, Qt::AlignTop);
    body->addLayout(guidance, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 14, 10);
    layout->addLayout(heading);
    layout->addLayout(body);

    new HandInput(*hand, board);
    connect(m_reveal, &QPushButton::clicked, &m_turn, &TurnController::reveal);
    connect(m_draw, &QPushButton::clicked, &m_turn, &TurnController::draw);
    connect(m_rotate, &QPushButton::clicked, this, [this] { m_turn.rotate(); });
    connect(m_latest, &QPushButton::clicked, this,
            [this] { m_turn.goTo(m_turn.table().moveCount()); });
    connect(m_pause, &QPushButton::clicked, this, &TurnPanel::togglePause);
    for (QPushButton *button : {m_reveal, m_draw, m_latest})
        connect(button, &QPushButton::clicked, &board, qOverload<>(&QWidget::setFocus));
    connect(&board, &BoardView::pauseWanted, this, &TurnPanel::togglePause);
    connect(&m_turn, &TurnController::changed, this, &TurnPanel::refresh);
    if (computers)
        connect(computers, &ComputerSeats::pausedChanged, this, &TurnPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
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
    const PublicTable &table = m_turn.table();
    const Position &position = table.position();
    if (offersPause() && m_computers->isPaused()) {
        return table.cursor() < table.moveCount()
                   ? tr("Paused. If you continue, the later moves are replaced.")
                   : tr("Paused.");
    }
    if (table.isComputersTurn())
        return tr("The computer is thinking…");
    if (m_turn.isConcealed())
        return tr("When the others look away, click or press Space.");
    if (const std::optional<Advice> &advice = m_turn.advice(); advice && advice->move.isDraw)
        return tr("The hint is to draw a tile.");
    if (m_turn.needsLastResort())
        return tr("This tile fits nowhere else, so as a last resort it may make a short line.");
    if (m_turn.canAct() && m_turn.legalSquares().empty())
        return tr("Turned this way, the tile fits nowhere. Rotate it.");
    if (isLookingBack())
        return tr("You have gone back. A new move replaces the later ones.");
    if (position.hasDrawn())
        return tr("Lay the tile that you have drawn.");
    if (m_turn.tiles().size() > 1)
        return position.canDraw() ? tr("Lay one of your tiles, or draw another and lay that.")
                                  : tr("Pick a tile and lay it.");
    return position.canDraw() ? tr("Lay your tile on the board, or draw another and lay that.")
                              : tr("Lay your tile on the board.");
}

void TurnPanel::refresh()
{
    const Position &position = m_turn.table().position();
    const int emblemSize = m_title->fontMetrics().height();
    m_emblem->setPixmap(emblemIcon(Theme::of(palette()), position.turn())
                            .pixmap({emblemSize, emblemSize}, devicePixelRatio()));
    m_title->setText(Narrator(m_turn.table().players()).headline(position));
    m_instruction->setText(instruction());

    m_reveal->setText(
        tr("Show my tile(s)", nullptr, position.hasDrawn() ? 1 : position.rules().handSize));
    m_reveal->setVisible(m_turn.isConcealed());
    m_pause->setText(m_computers && m_computers->isPaused() ? tr("Continue") : tr("Pause"));
    m_pause->setVisible(offersPause());
    m_draw->setText(position.pileSize() > 0
                        ? tr("Draw a tile · %n left", nullptr, position.pileSize())
                        : tr("The pile is empty"));
    for (QPushButton *standIn : {m_reveal, m_pause})
        standIn->setMinimumWidth(m_draw->sizeHint().width());
    m_draw->setEnabled(m_turn.canDraw());
    m_draw->setVisible(!m_turn.isConcealed() && !offersPause());
    m_latest->setText(tr("Back to the present"));
    m_latest->setVisible(isLookingBack());
    m_rotate->setAccessibleName(tr("Rotate the tile"));
    m_rotate->setToolTip(tr("Rotate the tile (R)"));
    m_rotate->setEnabled(m_turn.canRotate());
    m_rotate->setVisible(position.rules().rotation);
}

} // namespace metro
