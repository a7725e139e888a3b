#include "ui/board/tile_painter.h"

#include "ui/board/board_geometry.h"

#include <QPainter>

namespace metro {

namespace {

constexpr qreal tileCornerRadius = 7;

} // namespace

void paintCasing(QPainter &painter, const Theme &theme, const QPainterPath &track, qreal width)
{
    painter.strokePath(track, QPen(theme.tile, width + 6, Qt::SolidLine, Qt::FlatCap));
}

void paintArrow(QPainter &painter, const Theme &theme, int turns)
{
    // In a corner, the one place that no track crosses.
    painter.save();
    painter.translate(geometry::tileRect.center());
    painter.rotate(90.0 * turns);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.arrow);
    painter.drawPolygon(QPolygonF({{-39, -44}, {-35, -35}, {-39, -37}, {-43, -35}}));
    painter.restore();
}

void paintTile(QPainter &painter, const Theme &theme, const QRectF &rect, Tile tile, int turns)
{
    constexpr qreal trackWidth = 7;
    painter.save();
    painter.setTransform(geometry::fitInto(geometry::tileRect, rect), true);
    painter.setPen(QPen(theme.unusedTrack, 1.5));
    painter.setBrush(theme.tile);
    painter.drawRoundedRect(geometry::tileRect, tileCornerRadius, tileCornerRadius);
    for (Side side = 0; side < sideCount; ++side) {
        const QPainterPath track = geometry::passage(side, tile.rotated(turns).bend(side));
        paintCasing(painter, theme, track, trackWidth);
        painter.strokePath(track, QPen(theme.text, trackWidth, Qt::SolidLine, Qt::FlatCap));
    }
    paintArrow(painter, theme, turns);
    painter.restore();
}

void paintTileBack(QPainter &painter, const Theme &theme, const QRectF &rect)
{
    painter.save();
    painter.setTransform(geometry::fitInto(geometry::tileRect, rect), true);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(geometry::tileRect, tileCornerRadius, tileCornerRadius);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.gold, 3.5));
    painter.drawEllipse(geometry::tileRect.center(), 31, 31);
    painter.setPen(QPen(theme.gold, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{35, 63}, {35, 37}, {50, 56}, {65, 37}, {65, 63}}));
    painter.restore();
}

} // namespace metro
