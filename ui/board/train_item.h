#pragma once

#include "ui/board/board_painter.h"

#include <QGraphicsObject>

namespace metro {

/// A train that rides its finished line once, counting passages, and then deletes itself. It is
/// decoration: the game has already moved on.
class TrainItem : public QGraphicsObject
{
    Q_OBJECT

public:
    TrainItem(const Theme &theme, const Position &position, Station station, QGraphicsItem *parent);

    /// A @p speed of 1 is normal.
    void start(qreal speed);
    /// From 0 to 1. The train stands at its destination for the last part, showing the points.
    void setProgress(qreal progress);
    QString label() const;

    QRectF boundingRect() const override { return geometry::frame; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

    /// In milliseconds at normal speed, until the train arrives.
    static int rideTime(const Line &line);

private:
    qreal distanceCovered() const;
    QRectF paintedArea() const;

    const Theme &m_theme;
    Seat m_owner;
    Line m_line;
    QPainterPath m_journey;
    /// The distance at which each passage begins.
    std::vector<qreal> m_passageStarts;
    qreal m_progress = 0;
    QPointF m_place;
    qreal m_heading = 0;
};

} // namespace metro
