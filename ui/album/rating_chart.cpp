#include "ui/album/rating_chart.h"

#include "core/engine/ladder.h"
#include "core/text/characters.h"
#include "core/text/rating_text.h"
#include "ui/common/fonts.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace metro {

void RatingChart::setRatings(const std::vector<int> &ratings)
{
    m_ratings = ratings;
    for (int &elo : m_ratings)
        elo = std::max(elo, 0);
    setVisible(!m_ratings.empty());
    if (!m_ratings.empty())
        setAccessibleName(
            tr("The rating over time: from %1 to %2")
                .arg(RatingText::figure(m_ratings.front()), RatingText::figure(m_ratings.back())));
    update();
}

void RatingChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_ratings.empty())
        return;
    // At least one stop is always in the picture.
    constexpr int headroom = 100;
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(5.6 * line, line / 2, -line / 2, -line / 2);
    const int lowest = std::max(std::ranges::min(m_ratings) - headroom, 0);
    const int highest = std::ranges::max(m_ratings) + headroom;
    const auto yOf = [&](int elo) {
        return plot.bottom() - plot.height() * (elo - lowest) / (highest - lowest);
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(drawingFont(fontInfo().pixelSize() * 7 / 8, QFont::Normal));
    qreal lastLabel = height() + line;
    for (const Level stop : allStops) {
        const qreal y = yOf(std::max(eloOf(stop), 0));
        if (y < plot.top() || y > plot.bottom() || y > lastLabel - 0.9 * line)
            continue;
        lastLabel = y;
        painter.setPen(blend(theme.text, theme.card, 0.2F));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line / 2, plot.left() - line / 4, line),
                         Qt::AlignRight | Qt::AlignVCenter,
                         Characters::name(stop) + u' ' + RatingText::figure(eloOf(stop)));
    }

    // More games than pixels would only cost time.
    const auto count = static_cast<int>(m_ratings.size());
    const int points = std::min(count, width() / 3);
    QPolygonF curve;
    for (int point = 0; point < points; ++point) {
        const qreal along = points == 1 ? 1 : qreal(point) / (points - 1);
        curve << QPointF(plot.left() + along * plot.width(),
                         yOf(m_ratings[qRound(along * (count - 1))]));
    }
    painter.setPen(QPen(theme.accent, line / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setBrush(theme.card);
    for (const QPointF &point : count <= 30 ? curve : QPolygonF{curve.last()})
        painter.drawEllipse(point, line / 6, line / 6);
}

} // namespace metro

#include "moc_rating_chart.cpp"
