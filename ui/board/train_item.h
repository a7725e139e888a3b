#pragma once

#include "ui/board/board_picture.h"
#include "ui/board/cached_item.h"

namespace metro {

/// A train that rides its finished line once, counting passages, and then deletes itself.
class TrainItem : public CachedItem
{
    Q_OBJECT

public:
    /// The line of @p station must be finished and have an owner.
    TrainItem(const BoardPicture &picture, Station station);

    /// Waits at its platform for @p delay, and then rides. Both times are divided by @p speed,
    /// which is 1 for normal speed.
    void start(int delay, qreal speed);
    /// From 0 at the platform to 1 at the destination.
    void setProgress(qreal progress);
    QString label() const;

    QRectF boundingRect() const override { return {-95, -75, 190, 150}; }

signals:
    /// The train has entered passage number @p count.
    void passed(int count);
    void arrived();

private:
    void draw(QPainter &painter) const override;
    bool isFleeting() const override { return true; }

    Colour m_colour;
    Line m_line;
    bool m_showsPoints;
    QPolygonF m_way;
    qreal m_heading = 0;
    int m_count = 0;
    bool m_hasArrived = false;
};

} // namespace metro
