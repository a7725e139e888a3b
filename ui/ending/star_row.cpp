#include "ui/ending/star_row.h"

#include "core/text/rating_text.h"
#include "ui/common/speech.h"
#include "ui/common/star.h"

#include <QPainter>

namespace metro {

StarRow::StarRow(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("stars");
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void StarRow::setStars(int count, qreal speed)
{
    nameAloud(this, RatingText::stars(count));
    if (std::exchange(m_count, count) == count)
        return;
    constexpr int millisecondsEach = 380;
    m_arrival.stop();
    update();
    if (speed == 0 || count == 0)
        return;
    m_arrival.setStartValue(0.0);
    m_arrival.setEndValue(static_cast<qreal>(count));
    m_arrival.setDuration(qRound(millisecondsEach * count / speed));
    m_arrival.start();
}

void StarRow::paintEvent(QPaintEvent * /*event*/)
{
    const qreal size = std::min(0.95 * height(), 2.8 * fontMetrics().height());
    const qreal arrived = m_arrival.state() == QAbstractAnimation::Running
                              ? m_arrival.currentValue().toReal()
                              : m_count;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(leadsForStars); ++index) {
        const QPointF centre(width() / 2.0 + (index - 1) * size, 0.54 * height());
        paintStar(painter, Theme::current(), centre, size, false);
        if (arrived > index)
            paintStar(painter, Theme::current(), centre,
                      size
                          * QEasingCurve(QEasingCurve::OutBack)
                                .valueForProgress(std::min(arrived - index, 1.0)),
                      true);
    }
}

} // namespace metro

#include "moc_star_row.cpp"
