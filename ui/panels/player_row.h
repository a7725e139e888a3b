#pragma once

#include "core/model/public_table.h"

#include <QVariantAnimation>
#include <QWidget>

namespace metro {

/// One player's name, score, score track and overview card.
class PlayerRow : public QWidget
{
    Q_OBJECT

public:
    PlayerRow(const PublicTable &table, Seat seat, QWidget *parent = nullptr);

    /// The marker slides to the score at @p animationSpeed, or jumps if that is 0.
    void refresh(qreal animationSpeed = 0);
    qreal markerPoints() const { return m_marker.currentValue().toReal(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintName(QPainter &painter, const QRectF &rect) const;
    void paintTrack(QPainter &painter, const QRectF &rect) const;
    void paintCard(QPainter &painter, const QRectF &rect) const;
    StationSet stations() const { return stationsOf(m_seat, m_table.position().playerCount()); }

    const PublicTable &m_table;
    Seat m_seat;
    QVariantAnimation m_marker;
};

} // namespace metro
