#pragma once

#include "core/model/turn_controller.h"

#include <QWidget>

namespace metro {

/// The pile with its number of tiles. After a draw, the tiles that the player keeps lie beside it.
class PileView : public QWidget
{
    Q_OBJECT

public:
    explicit PileView(const TurnController &turn, QWidget *parent = nullptr);

    Hand keptTiles() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const TurnController &m_turn;
};

} // namespace metro
