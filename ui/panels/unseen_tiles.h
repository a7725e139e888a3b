#pragma once

#include "core/model/turn_controller.h"

#include <QWidget>

namespace metro {

/// The 24 designs, each with the number of copies that the person at the screen has not seen.
/// Under advice about a draw, each is marked by whether it would do better than the hand.
class UnseenTiles : public QWidget
{
    Q_OBJECT

public:
    explicit UnseenTiles(const TurnController &turn, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override { return QSize(10, 4) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Null unless the advice on the board is about drawing.
    const DrawOdds *odds() const;

    const TurnController &m_turn;
};

} // namespace metro
