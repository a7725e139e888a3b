#pragma once

#include "core/rules/tile.h"
#include "ui/common/theme.h"

class QPainter;
class QPixmap;
class QRectF;

namespace metro {

/// A tile on the board, where its track stays behind the lines. @p tile is already turned.
void paintLaidTile(QPainter &painter, const Theme &theme, Square square, Tile tile, int turns);
/// Marks a player's last tile with a folded corner, where it hides no track and no line's head.
void paintLastTileMark(QPainter &painter, const Theme &theme, Square square, Colour colour);

/// A tile off the board, with bold track: in a hand, a list or under the pointer.
void paintTile(QPainter &painter, const Theme &theme, const QRectF &rect, Tile tile, int turns = 0);
QPixmap pictureOfTile(Tile tile, int turns, int size, qreal pixelRatio);
void paintTileBack(QPainter &painter, const Theme &theme, const QRectF &rect);

} // namespace metro
