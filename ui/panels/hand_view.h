#pragma once

#include "core/model/turn_controller.h"

#include <QWidget>

namespace metro {

/// The tiles of the player to move, face down until they may be seen.
class HandView : public QWidget
{
    Q_OBJECT

public:
    explicit HandView(TurnController &turn, QWidget *parent = nullptr);

    QRect slotRect(int slot) const;
    QSize sizeHint() const override;

signals:
    void dragged(QPoint globalPosition);
    void dropped(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int slotCount() const;
    int tileSize() const;

    TurnController &m_turn;
    bool m_holdsTile = false;
};

} // namespace metro
