#include "ui/board/train_item.h"

#include "ui/board/overlay_painter.h"

#include <QPainter>
#include <QVariantAnimation>

namespace metro {

namespace {

constexpr int standingTime = 900;
constexpr qreal ridingTrainScale = 1.5;

} // namespace

TrainItem::TrainItem(const Theme &theme, const Position &position, Station station,
                     QGraphicsItem *parent)
    : QGraphicsObject(parent)
    , m_theme(theme)
    , m_owner(position.owner(station))
    , m_line(position.board().line(station))
    , m_journey(geometry::journey(position.board(), station))
{
    qreal distance = geometry::platformDistance;
    for (const Gate gate : routeFrom(position.board(), departureOf(station))) {
        m_passageStarts.push_back(distance);
        distance += geometry::passage(position.board(), gate).length();
    }
    setProgress(0);
}

int TrainItem::rideTime(const Line &line)
{
    return std::min(350 + 140 * line.length, 2600);
}

void TrainItem::start(qreal speed)
{
    auto *animation = new QVariantAnimation(this);
    animation->setStartValue(0.0);
    animation->setEndValue(1.0);
    animation->setDuration(qRound((rideTime(m_line) + standingTime) / speed));
    connect(animation, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &value) { setProgress(value.toReal()); });
    connect(animation, &QAbstractAnimation::finished, this, &QObject::deleteLater);
    animation->start();
}

qreal TrainItem::distanceCovered() const
{
    return std::min(1.0, m_progress * (rideTime(m_line) + standingTime) / rideTime(m_line));
}

QRectF TrainItem::paintedArea() const
{
    return {m_place - QPointF(280, 90), QSizeF(560, 180)};
}

void TrainItem::setProgress(qreal progress)
{
    update(paintedArea());
    m_progress = progress;
    m_place = m_journey.pointAtPercent(distanceCovered());
    m_heading = m_journey.angleAtPercent(distanceCovered());
    update(paintedArea());
}

QString TrainItem::label() const
{
    if (distanceCovered() < 1) {
        const auto next = std::upper_bound(m_passageStarts.begin(), m_passageStarts.end(),
                                           distanceCovered() * m_journey.length());
        return QString::number(next - m_passageStarts.begin());
    }
    if (m_line.end == LineEnd::AtCentre)
        return QStringLiteral("%1 × 2 = +%2").arg(m_line.length).arg(m_line.points());
    return u'+' + QString::number(m_line.points());
}

void TrainItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    OverlayPainter::paintTag(*painter, m_theme, m_place - QPointF(0, 48), m_owner, label());
    painter->translate(m_place);
    painter->scale(ridingTrainScale, ridingTrainScale);
    BoardPainter::paintTrain(*painter, m_theme, m_owner, {}, m_heading);
}

} // namespace metro
