#include "ui/board/overlay_painter.h"

#include "ui/board/grade_sign.h"
#include "ui/board/line_painter.h"
#include "ui/board/tile_painter.h"

#include <QPainter>

namespace metro {

using namespace geometry;

OverlayPainter::OverlayPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture)
    : m_painter(painter)
    , m_theme(theme)
    , m_picture(picture)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

void OverlayPainter::outlineSquare(Square square, const QPen &pen, qreal inset)
{
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rectOf(square).adjusted(inset, inset, -inset, -inset), 8, 8);
}

void OverlayPainter::paintLegalSquares(SquareSet squares, SquareSet afterTurning)
{
    m_painter.setPen(QPen(m_theme.card, 2));
    m_painter.setBrush(m_theme.heading);
    const qreal scale = m_theme.isLargePrint ? 1.8 : 1;
    for (const Square square : squares)
        m_painter.drawEllipse(rectOf(square).center(), 7.5 * scale, 7.5 * scale);
    for (const Square square : afterTurning) {
        m_painter.save();
        m_painter.translate(rectOf(square).center());
        m_painter.scale(scale, scale);
        m_painter.setPen(QPen(m_theme.heading, 3, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawArc(QRectF(-10, -10, 20, 20), 90 * 16, 290 * 16);
        m_painter.setPen(Qt::NoPen);
        m_painter.drawPolygon(QPolygonF({{-1, -16}, {7, -10}, {-1, -4}}));
        m_painter.restore();
    }
}

void OverlayPainter::paintCursor(Square square)
{
    outlineSquare(square, QPen(m_theme.card, 10), 0);
    outlineSquare(square, QPen(m_theme.text, 5), 0);
}

void OverlayPainter::paintGrades(const SquareGrades &grades, SquareSet covered)
{
    for (Square square = 0; const std::optional<Grade> &grade : grades) {
        const QRectF rect = rectOf(square);
        if (grade && covered.contains(square)) {
            paintGradeSign(m_painter, rect.topRight() + QPointF(-8, 8), 16, *grade);
        } else if (grade) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(
                withAlpha(colourOfGrade(*grade), *grade <= Grade::Good ? 0.35F : 0.16F));
            m_painter.drawRoundedRect(rect.adjusted(4, 4, -4, -4), 8, 8);
            paintGradeSign(m_painter, rect.center(), m_theme.isLargePrint ? 20 : 12, *grade);
        }
        ++square;
    }
}

void OverlayPainter::paintPlayedTile(const Move &move, StationSet lit)
{
    // Its plain track is easier to see, unless it is blamed for what it does to a lit line.
    bool touchesLit = false;
    for (Side side = 0; side < sideCount; ++side)
        touchesLit =
            touchesLit || lit.contains(m_picture.board.lineWaitingAt(gateOf(move.square, side)));
    paintPlacement(move, touchesLit, lit);
    QPen dashed(m_theme.arrow, 5.5, Qt::CustomDashLine, Qt::FlatCap);
    dashed.setDashPattern({2.5, 1});
    outlineSquare(move.square, dashed, 0);
}

void OverlayPainter::paintRecommendation(Square square)
{
    outlineSquare(square, QPen(m_theme.ground, 10), -2);
    outlineSquare(square, QPen(m_theme.brass, 5.5), -2);
}

void OverlayPainter::paintPlacement(const Move &move, bool withEffects, StationSet lit)
{
    if (withEffects)
        paintLaidTile(m_painter, m_theme, move.square, move.laidTile(), move.turns);
    else
        paintTile(m_painter, m_theme, rectOf(move.square), move.tile, move.turns);
    QPen dashed(m_theme.text, 3, Qt::CustomDashLine, Qt::FlatCap);
    dashed.setDashPattern({3, 2});
    outlineSquare(move.square, dashed, 0);

    BoardPicture after = m_picture;
    after.board.lay(move.square, move.laidTile());
    for (Side side = 0; side < sideCount && withEffects; ++side) {
        const Station station = m_picture.board.lineWaitingAt(gateOf(move.square, side));
        if (!m_picture.colourAt(station))
            continue;
        // A line that this tile puts out of a job is drawn in grey.
        const LineDrawing line = LineDrawing::of(after, station);
        m_painter.save();
        m_painter.setOpacity(lit.contains(station) ? 1 : 0.45);
        paintLine(m_painter, m_theme, lit.contains(station) ? line.lit() : line);
        m_painter.restore();
    }
}

void OverlayPainter::paintRefusedPlacement(const Move &move)
{
    m_painter.save();
    m_painter.setOpacity(0.4);
    paintTile(m_painter, m_theme, rectOf(move.square), move.tile, move.turns);
    m_painter.restore();
    const QPointF centre = rectOf(move.square).center();
    m_painter.setPen(QPen(m_theme.card, 3));
    m_painter.setBrush(m_theme.arrow);
    m_painter.drawEllipse(centre, 18, 18);
    m_painter.fillRect(QRectF(centre - QPointF(11, 3.5), QSizeF(22, 7)), m_theme.card);
}

} // namespace metro
