#pragma once

#include "ui/board/board_painter.h"

#include <QCoreApplication>

namespace metro {

/// Draws the aids that lie over the map. The rules help uses the same ones as the board.
class OverlayPainter
{
    Q_DECLARE_TR_FUNCTIONS(OverlayPainter)

public:
    /// Keeps references to all three.
    OverlayPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture);

    void paintLegalSquares(SquareSet squares);
    void paintLastTile(Square square, Seat seat);
    void paintCursor(Square square);
    /// Dims the board and lights the stretch @p route, or the line of @p station if there is one.
    void paintHighlight(const Route &route, Station station);
    /// The tile in place, with the lines that it changes and, if asked, what they come to.
    void paintPlacement(const Move &move, bool withEffects);
    void paintRefusedPlacement(const Move &move);
    /// The move that a review finds fault with.
    void paintPlayedTile(const Move &move, Seat seat);
    void paintRecommendation(Square square);

    /// A small label in the colours of @p owner, kept within the frame.
    static void paintTag(QPainter &painter, const Theme &theme, QPointF centre, Seat owner,
                         const QString &text);

private:
    QPainter &m_painter;
    const Theme &m_theme;
    const BoardPicture &m_picture;
};

} // namespace metro
