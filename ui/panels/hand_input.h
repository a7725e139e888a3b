#pragma once

#include "ui/common/wheel_notches.h"

#include <QObject>

namespace metro {

class BoardView;
class HandView;
class TurnController;

/// What the mouse does on the hand: reveal, pick, rotate, and drag a tile to the board. Escape,
/// leaving the window or any change of the position cancels a drag.
class HandInput : public QObject
{
public:
    /// It belongs to @p hand.
    HandInput(HandView &hand, BoardView &board);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool handleOnHand(QEvent &event);
    void press(const QMouseEvent &event);
    void drag(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void letGo();
    void showCursor();

    HandView &m_hand;
    BoardView &m_board;
    TurnController &m_turn;
    WheelNotches m_wheel;
    bool m_holdsTile = false;
    bool m_isDragging = false;
};

} // namespace metro
