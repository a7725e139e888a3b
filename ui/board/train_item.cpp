#include "ui/board/train_item.h"

#include "ui/board/board_geometry.h"
#include "ui/board/station_painter.h"
#include "ui/board/timing.h"
#include "ui/common/fonts.h"

#include <QPainter>
#include <QVariantAnimation>

namespace metro {

namespace {

constexpr int pointsPerPassage = 10;

} // namespace

TrainItem::TrainItem(const BoardPicture &picture, Station station)
    : CachedItem(Layer::Train)
    , m_colour(picture.colourAt(station).value_or(Colour::Yellow))
    , m_line(picture.board.line(station))
    , m_showsPoints(picture.showsPoints())
{
    const Gate departure = departureOf(station);
    m_way << geometry::entryPoint(departure)
                 + geometry::outward(sideOf(departure)) * geometry::platformDistance;
    for (const Gate gate : routeFrom(picture.board, departure)) {
        const QPainterPath path = geometry::passage(picture.board, gate);
        for (int point = 1; point <= pointsPerPassage; ++point)
            m_way << path.pointAtPercent(qreal(point) / pointsPerPassage);
    }
    setProgress(0);
}

void TrainItem::start(int delay, qreal speed)
{
    const qreal total = delay + timing::ride(m_line) + timing::stand;
    auto *animation = new QVariantAnimation(this);
    animation->setKeyValues(
        {{0, 0.0}, {(delay + 1) / total, 0.0}, {1 - timing::stand / total, 1.0}, {1, 1.0}});
    animation->setDuration(qRound(total / speed));
    connect(animation, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &value) { setProgress(value.toReal()); });
    connect(animation, &QAbstractAnimation::finished, this, &QObject::deleteLater);
    animation->start();
}

void TrainItem::setProgress(qreal progress)
{
    const auto lastPoint = static_cast<int>(m_way.size()) - 1;
    const qreal along = progress * lastPoint;
    const int point = std::min(static_cast<int>(along), lastPoint - 1);
    const QLineF step(m_way[point], m_way[point + 1]);
    setPos(step.pointAt(along - point));
    m_heading = step.angle();
    update();

    const int count = std::min(qCeil(along / pointsPerPassage), m_line.length);
    if (std::exchange(m_count, count) < count)
        emit passed(count);
    if (!std::exchange(m_hasArrived, progress >= 1) && m_hasArrived)
        emit arrived();
}

QString TrainItem::label() const
{
    if (!m_hasArrived || !m_showsPoints)
        return QString::number(m_count);
    if (m_line.end == LineEnd::AtCentre)
        return QStringLiteral("%1 × 2 = +%2").arg(m_line.length).arg(m_line.points());
    return u'+' + QString::number(m_line.points());
}

void TrainItem::draw(QPainter &painter) const
{
    const OwnerColours colours = theme().owner(m_colour);
    if (m_count > 0) {
        const QFont font = drawingFont(24);
        QRectF counter(0, 0, QFontMetricsF(font).horizontalAdvance(label()) + 22, 34);
        counter.moveCenter({0, -48});
        painter.setPen(QPen(theme().text, 2.5));
        painter.setBrush(colours.fill);
        painter.drawRoundedRect(counter, 17, 17);
        drawCentredText(painter, counter.center(), label(), font, colours.ink);
        painter.scale(1.4, 1.4);
    }
    paintTrain(painter, theme(), m_colour, {}, m_heading);
}

} // namespace metro

#include "moc_train_item.cpp"
