#pragma once

#include "core/rules/tile.h"
#include "ui/common/theme.h"

class QPainter;
class QRectF;

namespace metro {

/// Strokes @p track with a casing in the tile's colour, so that crossings read as over and under.
void paintCasing(QPainter &painter, const Theme &theme, const QPainterPath &track, qreal width);
/// The red arrow of a tile at geometry::tileRect that was turned @p turns times.
void paintArrow(QPainter &painter, const Theme &theme, int turns);

/// A tile off the board: in a hand, a list or under the pointer.
void paintTile(QPainter &painter, const Theme &theme, const QRectF &rect, Tile tile, int turns = 0);
void paintTileBack(QPainter &painter, const Theme &theme, const QRectF &rect);

} // namespace metro
