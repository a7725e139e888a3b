#pragma once

#include "core/analysis/odds.h"
#include "core/model/turn_controller.h"

#include <QVariantAnimation>
#include <QWidget>

namespace metro {

/// One player's portrait, name and score. A bar shows the score solid, and hatched the points that
/// are under way.
class PlayerRow : public QWidget
{
    Q_OBJECT

public:
    PlayerRow(const TurnController &turn, Seat seat, QWidget *parent = nullptr);

    Seat seat() const { return m_seat; }

    /// A full bar stands for @p scale points. With @p showsPlace the row is part of the final
    /// ranking.
    void refresh(int scale, bool showsPlace, const std::optional<Odds> &forecast);
    /// Where the bar ends for so many @p points.
    QPointF placeOnBar(qreal points) const;
    /// The tiles that lie face up in the row.
    Hand openTiles() const { return m_turn.openHandOf(m_seat); }
    /// Puts the marker on the true score.
    void settle();
    /// Moves the marker on by @p points once they have flown in.
    void receive(int points, qreal speed);

    qreal markerPoints() const { return m_marker.currentValue().toReal(); }
    QPointF markerPosition() const { return placeOnBar(markerPoints()); }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRect portraitRect() const;
    /// Between the portrait and the score.
    QRectF middleRect() const;
    QRectF barRect() const;
    qreal openTileSize() const;
    void paintName(QPainter &painter) const;
    void paintBar(QPainter &painter) const;

    const TurnController &m_turn;
    const PublicTable &m_table;
    Seat m_seat;
    int m_scale = 1;
    bool m_showsPlace = false;
    /// Shown beside the name. When room is short, they are dropped from the front.
    QStringList m_remarks;
    /// The team and the head start, which always show.
    QStringList m_badges;
    QVariantAnimation m_marker;
};

} // namespace metro
