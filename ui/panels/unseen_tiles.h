#pragma once

#include "core/model/turn_controller.h"

#include <QWidget>

namespace metro {

/// The 24 designs, each with the number of copies that the person at the screen has not seen.
class UnseenTiles : public QWidget
{
    Q_OBJECT

public:
    explicit UnseenTiles(const TurnController &turn, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override { return QSize(10, 4) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const TurnController &m_turn;
};

} // namespace metro
