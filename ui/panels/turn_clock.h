#pragma once

#include "core/model/turn_controller.h"

#include <QTimer>
#include <QWidget>

namespace metro {

/// A lamp that fills as a person's turn goes on, and lights up when their time is over. That is
/// all it does. It waits while a page, a dialog or another window has the players' attention.
class TurnClock : public QWidget
{
    Q_OBJECT

public:
    explicit TurnClock(const TurnController &turn, QWidget *parent = nullptr);

    /// 0 hides the clock.
    void setLimit(int seconds);
    bool isUp() const { return m_limit > 0 && m_elapsed >= m_limit; }

    QSize sizeHint() const override { return QSize(3, 3) * fontMetrics().height() / 2; }

signals:
    /// Sent when the time runs out, and when it begins again after that.
    void upChanged();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void tick();
    void setElapsed(int seconds);

    const TurnController &m_turn;
    QTimer m_ticker{this};
    int m_limit = 0;
    int m_elapsed = 0;
};

} // namespace metro
