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

    /// Makes the tiles as large as fits in @p room.
    void fitInto(QSize room);
    QRect slotRect(int slot) const;
    /// Negative beside the tiles.
    int slotAt(QPoint point) const;
    /// Where the tile lay that was picked before the last move.
    QRect rectOfLastPick() const { return slotRect(m_lastPick); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int slotCount() const;
    int margin() const { return m_tileSize / 24 + 1; }
    void refresh();

    TurnController &m_turn;
    int m_tileSize = 100;
    int m_pick = 0;
    int m_lastPick = 0;
};

} // namespace metro
