#include "ui/panels/turn_panel.h"

#include "core/text/languages.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/panels/hand_input.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace metro {

TurnPanel::TurnPanel(TableWidget &table, ComputerSeats *computers, QWidget *parent)
    : Card(parent)
    , m_table(table)
    , m_turn(table.board().turn())
    , m_computers(computers)
    , m_hand(new HandView(m_turn))
    , m_effects(new EffectList(m_turn.table()))
    , m_heading(new TurnHeading(table))
    , m_message(new QStackedLayout)
    , m_body(new QHBoxLayout)
    , m_guidance(new QVBoxLayout)
{
    BoardView &board = table.board();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_instruction->setObjectName("instruction");
    m_rotate->setIcon(lineIcon(Icon::Rotate));
    m_rotate->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_heading, 1);
    heading->addWidget(m_latest);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_reveal, m_draw, m_pause, m_rotate})
        buttons->addWidget(button);
    m_guidance->addLayout(m_message, 1);
    m_guidance->addLayout(buttons);
    m_body->addWidget(m_hand, 0, Qt::AlignCenter);
    m_body->addLayout(m_guidance, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addLayout(m_body);
    m_message->addWidget(m_instruction);
    m_message->addWidget(m_effects);

    new HandInput(*m_hand, board);
    connect(&table, &TableWidget::cardRoomChanged, this, [this] {
        arrange();
        refresh();
    });
    connect(&m_turn.table(), &PublicTable::loaded, this, &TurnPanel::arrange);
    connect(&board.boardScene(), &BoardScene::pointingChanged, this, &TurnPanel::refreshEffects);
    connect(m_reveal, &QPushButton::clicked, &m_turn, &TurnController::reveal);
    connect(&m_heading->clock(), &TurnClock::upChanged, this, &TurnPanel::refresh);
    connect(&m_turn, &TurnController::viewersChanged, this, &TurnPanel::refresh);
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
    followLanguageAndLook(this, [this] {
        arrange();
        refresh();
    });
}

/// One tile has its text beside it. Several, or a narrow card, need the whole width.
void TurnPanel::arrange()
{
    const int line = fontMetrics().height();
    const QSize room = m_table.cardRoom() - QSize(2 * line, 0);
    const bool isStacked =
        m_turn.table().position().rules().handSize > 1 || room.width() < 17 * line;
    const bool isLow = room.height() < 38 * line && room.width() > 21 * line;
    m_body->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_guidance->setDirection(isStacked && isLow ? QBoxLayout::LeftToRight
                                                : QBoxLayout::TopToBottom);
    const int tall = std::clamp(room.height() / (isStacked ? 6 : 5), 4 * line, 9 * line);
    m_hand->fitInto({isStacked ? room.width() : room.width() - 11 * line, tall});
}

void TurnPanel::refreshEffects()
{
    const auto changes = m_table.board().boardScene().previewedChanges();
    if (changes)
        m_effects->setChanges(*changes, m_turn.reader());
    // What a move costs in the past matters more than what it does.
    m_message->setCurrentIndex(changes && !isLookingBack() ? 1 : 0);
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
    if (m_heading->clock().isUp() && !m_turn.needsLastResort())
        return m_heading->reminder();
    if (m_turn.isConcealed())
        return tr("When the others look away, click or press Space. Or hold V for a quick look.");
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
    const Viewer reader = m_turn.reader();
    const InLanguage theirs(reader.language);
    m_instruction->setLarge(reader.hasLargeText);
    m_instruction->setText(instruction());
    refreshEffects();
    refreshButtons();
    // The buttons keep their height, and grow their text only where they have a row to themselves.
    const bool hasRoom = m_guidance->direction() == QBoxLayout::TopToBottom && m_rotate->isHidden();
    QFont large = boldFont();
    if (reader.hasLargeText && hasRoom)
        large.setPointSizeF(1.2 * font().pointSizeF());
    for (QPushButton *button : {m_reveal, m_draw}) {
        button->setFont(large);
        button->setFixedHeight(m_pause->sizeHint().height());
    }
}

void TurnPanel::refreshButtons()
{
    const Position &position = m_turn.table().position();
    m_reveal->setText(
        tr("Show my tile(s)", nullptr, position.hasDrawn() ? 1 : position.rules().handSize));
    m_reveal->setVisible(m_turn.isConcealed());
    m_pause->setText(m_computers && m_computers->isPaused() ? tr("Continue") : tr("Pause"));
    m_pause->setVisible(offersPause());
    m_draw->setText(position.pileSize() > 0 ? tr("Draw a tile") : tr("The pile is empty"));
    m_draw->setEnabled(m_turn.canDraw());
    m_draw->setVisible(!m_turn.isConcealed() && !offersPause());
    m_latest->setText(tr("Back to the present"));
    m_latest->setVisible(isLookingBack());
    nameAloud(m_rotate, tr("Rotate the tile"));
    m_rotate->setToolTip(tr("Rotate the tile (R)"));
    m_rotate->setEnabled(m_turn.canRotate());
    m_rotate->setVisible(position.rules().rotation);
}

} // namespace metro
