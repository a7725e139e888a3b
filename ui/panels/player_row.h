#pragma once

#include "core/model/public_table.h"

#include <QVariantAnimation>
#include <QWidget>

namespace metro {

/// One player's portrait, name, score and score track.
class PlayerRow : public QWidget
{
    Q_OBJECT

public:
    PlayerRow(const PublicTable &table, Seat seat, QWidget *parent = nullptr);

    Seat seat() const { return m_seat; }

    /// With @p showsPlace the row is part of the final ranking.
    void refresh(bool showsPlace, bool showsForecast);
    /// Puts the marker on the true score.
    void settle();
    /// Moves the marker on by @p points once they have flown in.
    void receive(int points, qreal speed);

    qreal markerPoints() const { return m_marker.currentValue().toReal(); }
    QPointF markerPosition() const { return placeOnTrack(markerPoints()); }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRect portraitRect() const;
    /// Between the portrait and the score.
    QRectF middleRect() const;
    QPointF placeOnTrack(qreal points) const;
    void paintName(QPainter &painter) const;
    void paintTrack(QPainter &painter) const;

    const PublicTable &m_table;
    Seat m_seat;
    bool m_showsPlace = false;
    /// Shown beside the name. When room is short, they are dropped from the front.
    QStringList m_remarks;
    /// The team and the head start, which always show.
    QStringList m_badges;
    QVariantAnimation m_marker;
};

} // namespace metro
