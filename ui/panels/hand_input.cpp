#include "ui/panels/hand_input.h"

#include "ui/board/board_view.h"
#include "ui/board/tile_painter.h"
#include "ui/panels/hand_view.h"

#include <QPainter>

namespace metro {

HandInput::HandInput(HandView &hand, BoardView &board)
    : QObject(&hand)
    , m_hand(hand)
    , m_board(board)
    , m_turn(board.turn())
{
    hand.setContextMenuPolicy(Qt::PreventContextMenu);
    hand.installEventFilter(this);
    connect(&m_turn.table(), &PublicTable::positionChanged, this, &HandInput::letGo);
    connect(&m_turn, &TurnController::changed, this, &HandInput::showCursor);
    showCursor();
}

bool HandInput::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (m_holdsTile && (type == QEvent::ShortcutOverride || type == QEvent::KeyPress)
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        // The event is accepted, or Escape would also leave the page.
        event->accept();
        if (type == QEvent::KeyPress)
            letGo();
        return true;
    }
    return watched == &m_hand && handleOnHand(*event);
}

bool HandInput::handleOnHand(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(static_cast<QMouseEvent &>(event)); return true;
    case QEvent::MouseMove: drag(static_cast<QMouseEvent &>(event)); return true;
    case QEvent::MouseButtonRelease: release(static_cast<QMouseEvent &>(event)); return true;
    case QEvent::Wheel:
        if (const int notches = m_wheel.add(static_cast<QWheelEvent &>(event)); notches != 0)
            m_turn.rotate(notches);
        return true;
    case QEvent::WindowDeactivate:
    case QEvent::Hide: letGo(); return false;
    default: return false;
    }
}

void HandInput::press(const QMouseEvent &event)
{
    const int slot = m_hand.slotAt(event.position().toPoint());
    if (!m_holdsTile)
        m_turn.pick(slot);
    if (event.button() == Qt::RightButton)
        m_turn.rotate();
    if (event.button() == Qt::LeftButton && slot >= 0 && slot < m_turn.tiles().size()) {
        m_holdsTile = true;
        // Escape goes to whichever widget has the focus, so the whole application is filtered.
        QCoreApplication::instance()->installEventFilter(this);
    }
    m_turn.reveal();
}

void HandInput::drag(const QMouseEvent &event)
{
    if (!m_holdsTile)
        return;
    if (!std::exchange(m_isDragging, true))
        showCursor();
    m_board.dragTo(event.globalPosition().toPoint());
}

void HandInput::release(const QMouseEvent &event)
{
    if (event.button() != Qt::LeftButton || !m_holdsTile)
        return;
    letGo();
    m_board.dropAt(event.globalPosition().toPoint());
}

void HandInput::letGo()
{
    if (!std::exchange(m_holdsTile, false))
        return;
    QCoreApplication::instance()->removeEventFilter(this);
    if (std::exchange(m_isDragging, false))
        m_board.boardScene().pointAt(std::nullopt);
    showCursor();
}

void HandInput::showCursor()
{
    if (!m_isDragging || !m_turn.canAct()) {
        m_hand.setCursor(m_turn.canAct() || m_turn.isConcealed() ? Qt::PointingHandCursor
                                                                 : Qt::ArrowCursor);
        return;
    }
    m_hand.setCursor(QCursor(pictureOfTile(m_turn.placementAt(0).tile, m_turn.turns(), 40, 1)));
}

} // namespace metro
