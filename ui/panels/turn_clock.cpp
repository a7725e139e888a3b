#include "ui/panels/turn_clock.h"

#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QPainter>

namespace metro {

TurnClock::TurnClock(const TurnController &turn, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
    m_ticker.setInterval(std::chrono::seconds(1));
    connect(&m_ticker, &QTimer::timeout, this, &TurnClock::tick);
    connect(&turn.table(), &PublicTable::jumped, this, [this] { setElapsed(0); });
    connect(&turn.table(), &PublicTable::movePlayed, this, [this] {
        if (!m_turn.table().position().hasDrawn())
            setElapsed(0);
    });
    followLanguageAndLook(this, [this] { nameAloud(this, tr("Turn timer")); });
}

void TurnClock::setLimit(int seconds)
{
    if (seconds == m_limit)
        return;
    setElapsed(0);
    m_limit = seconds;
    setVisible(seconds > 0);
    if (seconds > 0)
        m_ticker.start();
    else
        m_ticker.stop();
}

void TurnClock::tick()
{
    const bool isWatched =
        isVisible() && isActiveWindow() && QApplication::activeModalWidget() == nullptr;
    if (isWatched && !isUp() && (m_turn.canAct() || m_turn.isConcealed()))
        setElapsed(m_elapsed + 1);
}

void TurnClock::setElapsed(int seconds)
{
    const bool wasUp = isUp();
    m_elapsed = seconds;
    update();
    if (isUp() != wasUp)
        emit upChanged();
}

void TurnClock::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int fullCircle = 360 * 16;
    const Theme &theme = Theme::current();
    const qreal rim = width() / 12.0;
    const QRectF face = QRectF(rect()).adjusted(rim, rim, -rim, -rim);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.brass, rim));
    painter.setBrush(isUp() ? theme.owner(Colour::Orange).fill : theme.frame);
    painter.drawEllipse(face);
    const QRectF dial = face.adjusted(1.3 * rim, 1.3 * rim, -1.3 * rim, -1.3 * rim);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isUp() ? theme.owner(Colour::Yellow).fill : theme.brass);
    painter.drawPie(dial, fullCircle / 4, -fullCircle * m_elapsed / std::max(m_limit, 1));
    painter.setPen(
        QPen(isUp() ? theme.frame : theme.onFrame, rim * 0.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(dial.center(), {dial.center().x(), dial.top() + rim / 2});
}

} // namespace metro

#include "moc_turn_clock.cpp"
