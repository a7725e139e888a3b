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
    /// Negative where there is none.
    int slotAt(QPoint position) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int slotCount() const;
    int tileSize() const;

    TurnController &m_turn;
};

} // namespace metro
