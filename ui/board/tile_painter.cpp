#include "ui/board/tile_painter.h"

#include "ui/art/vector_path.h"
#include "ui/board/board_geometry.h"
#include "ui/common/emblem.h"
#include "ui/common/picture.h"

#include <QPainter>

namespace metro {

namespace {

struct TrackLook {
    QColor rail;
    /// From the outside of one rail to the outside of the other.
    qreal gauge;
    /// 0 for a single stroke.
    qreal railWidth;
};

void paintTrack(QPainter &painter, const Theme &theme, Tile tile, const TrackLook &look)
{
    const auto flatPen = [](const QColor &colour, qreal width) {
        return QPen(colour, width, Qt::SolidLine, Qt::FlatCap);
    };
    for (Side side = 0; side < sideCount; ++side) {
        const QPainterPath track = geometry::passage(side, tile.bend(side));
        // A casing in the tile's colour makes a crossing read as over and under.
        painter.strokePath(track, flatPen(theme.tile, look.gauge + (theme.isLargePrint ? 12 : 7)));
        if (look.railWidth > 0) {
            const qreal width = look.gauge + 5.5;
            const qreal pitch = track.length() / qRound(track.length() / 9) / width;
            QPen sleepers = flatPen(theme.sleeper, width);
            sleepers.setDashPattern({0.36 * pitch, 0.64 * pitch});
            sleepers.setDashOffset(0.68 * pitch);
            painter.strokePath(track, sleepers);
        }
        // It reaches over the edge, so that no seam shows between two tiles.
        const QPainterPath rails = geometry::passage(side, tile.bend(side), 0.7);
        painter.strokePath(rails, flatPen(look.rail, look.gauge));
        if (look.railWidth > 0)
            painter.strokePath(geometry::passage(side, tile.bend(side), 1.2),
                               flatPen(theme.tile, look.gauge - 2 * look.railWidth));
    }
}

void paintArrow(QPainter &painter, const Theme &theme, int turns, qreal size)
{
    // The arrow goes in a corner, the one place that no track crosses.
    painter.save();
    painter.setTransform(geometry::turnedAbout(geometry::tileRect.center(), turns), true);
    painter.translate(11.5, 11.5);
    painter.scale(size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.arrow);
    painter.drawPolygon(QPolygonF({{0, -5}, {3.6, 4}, {0, 2}, {-3.6, 4}}));
    painter.restore();
}

} // namespace

void paintLaidTile(QPainter &painter, const Theme &theme, Square square, Tile tile, int turns)
{
    painter.save();
    painter.translate(geometry::rectOf(square).topLeft());
    painter.setPen(QPen(blend(theme.grid, theme.tile, 0.8F), 1));
    painter.setBrush(theme.tile);
    painter.drawRoundedRect(geometry::tileRect.adjusted(0.3, 0.3, -0.3, -0.3), 4, 4);
    if (theme.isLargePrint) {
        paintTrack(painter, theme, tile, {theme.rail, 4.5, 0});
    } else {
        paintTrack(painter, theme, tile,
                   theme.isPlain ? TrackLook{theme.rail, 3.2, 0} : TrackLook{theme.rail, 6.6, 1.7});
        paintArrow(painter, theme, turns, 0.75);
    }
    painter.restore();
}

void paintLastTileMark(QPainter &painter, const Theme &theme, Square square, Colour colour)
{
    const OwnerColours colours = theme.owner(colour);
    const QPointF corner = geometry::rectOf(square).bottomRight() - QPointF(1, 1);
    painter.setPen(QPen(colours.edge, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.fill);
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(30, 0), corner - QPointF(0, 30)}));
    painter.fillPath(emblemShape(colour, corner - QPointF(8.5, 8.5), 4.2), colours.ink);
}

void paintTile(QPainter &painter, const Theme &theme, const QRectF &rect, Tile tile, int turns)
{
    // Two rails need some pixels between them.
    const bool hasRails = !theme.isPlain && rect.width() >= 56;
    painter.save();
    painter.setTransform(geometry::fitInto(geometry::tileRect, rect), true);
    painter.setPen(QPen(theme.rail, 1.4));
    painter.setBrush(theme.isDark ? theme.tile.lighter(108) : theme.tile);
    painter.drawRoundedRect(geometry::tileRect, 7, 7);
    paintTrack(painter, theme, tile.rotated(turns),
               {theme.text, hasRails ? 8.5 : 7, hasRails ? 2.5 : 0});
    paintArrow(painter, theme, turns, 1.3);
    painter.restore();
}

QPixmap pictureOfTile(Tile tile, int turns, int size, qreal pixelRatio)
{
    return pictureOf({size, size}, pixelRatio, [=](QPainter &painter, const QRectF &area) {
        paintTile(painter, Theme::current(), area.adjusted(1, 1, -1, -1), tile, turns);
    });
}

void paintTileBack(QPainter &painter, const Theme &theme, const QRectF &rect)
{
    painter.save();
    painter.setTransform(geometry::fitInto(geometry::tileRect, rect), true);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(geometry::tileRect, 7, 7);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.brass, 1.6));
    painter.drawRoundedRect(geometry::tileRect.adjusted(5, 5, -5, -5), 4, 4);
    painter.drawEllipse(geometry::tileRect.center(), 32, 32);
    painter.strokePath(vectorPath("M29 62C35 68 37 58 38 36L50 58L62 36C63 58 65 68 71 62"),
                       QPen(theme.brass, 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace metro
