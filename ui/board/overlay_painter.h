#pragma once

#include "core/analysis/fault.h"
#include "ui/board/board_painter.h"

namespace metro {

/// Draws the aids that lie over the board. The rules and the legend use the same ones.
class OverlayPainter
{
public:
    /// Keeps references to all three.
    OverlayPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture);

    /// Dots, and rings on the squares that another turn of the tile would allow.
    void paintLegalSquares(SquareSet squares, SquareSet afterTurning = {});
    void paintCursor(Square square);
    /// The tile in place, with the lines that it changes if asked. Those that are not @p lit
    /// recede.
    void paintPlacement(const Move &move, bool withEffects, StationSet lit = allStations);
    void paintRefusedPlacement(const Move &move);
    /// The move that a review finds fault with.
    void paintPlayedTile(const Move &move, StationSet lit = {});
    /// A tint and a sign on each square that has a grade. The sign steps aside for a tile on any of
    /// the @p covered squares, so these come last.
    void paintGrades(const SquareGrades &grades, SquareSet covered);
    void paintRecommendation(Square square);

private:
    void outlineSquare(Square square, const QPen &pen, qreal inset);

    QPainter &m_painter;
    const Theme &m_theme;
    const BoardPicture &m_picture;
};

} // namespace metro
