#include "ui/board/table_painter.h"

#include "core/text/narrator.h"
#include "ui/art/vector_path.h"
#include "ui/board/board_geometry.h"
#include "ui/board/street_plan.h"
#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

using namespace geometry;

namespace {

void paintFrame(QPainter &painter, const Theme &theme)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(frame, 34, 34);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.isPlain ? theme.onFrame : theme.brass, 1.8));
    painter.drawRoundedRect(frame.adjusted(3, 3, -3, -3), 31, 31);
    for (Side side = 0; side < sideCount && !theme.isPlain; ++side) {
        painter.save();
        painter.setTransform(turnedAbout(playingArea.center(), side), true);
        paintLamp(painter, theme, {-52, -52}, -45);
        painter.restore();
    }
    const QFont font = drawingFont(16, QFont::Medium);
    for (int index = 0; index < boardSize; ++index) {
        const QString name = Narrator::squareName(squareAt(index, index));
        const qreal middle = (index + 0.5) * squareSize;
        for (const qreal edge : {frame.top() + 14, frame.bottom() - 14}) {
            drawCentredText(painter, {middle, edge}, name.first(1), font, theme.onFrame);
            drawCentredText(painter, {edge, middle}, name.last(1), font, theme.onFrame);
        }
    }
}

/// The large-print board has no room for these on its frame, so each square bears its name.
void paintSquareNames(QPainter &painter, const Theme &theme)
{
    for (Square square = 0; square < squareCount; ++square)
        drawCentredText(painter, rectOf(square).bottomRight() - QPointF(19, 13),
                        Narrator::squareName(square), drawingFont(22),
                        blend(theme.text, theme.block, 0.72F));
}

void paintTower(QPainter &painter, const Theme &theme)
{
    painter.setPen(QPen(withAlpha(theme.brass, 0.22F), 1));
    for (int ray = 0; ray < 36; ++ray)
        painter.drawLine(QLineF::fromPolar(74, 10 * ray));
    painter.fillPath(
        vectorPath("M0-72L1.4-58H4v4H2.6C3.6-32 6-16 10-3H14v4H11.4C13 7 15 12 18 17H24v5H20.6"
                   "C24 29 28 35 33 40H21C17 25-17 25-21 40H-33C-28 35-24 29-20.6 22H-24v-5H-18"
                   "C-15 12-13 7-11.4 1H-14v-4H-10C-6-16-3.6-32-2.6-54H-4v-4H-1.4Z"),
        theme.brass);
    painter.fillPath(vectorPath("M-4.6 1H4.6L9.6 17H-9.6ZM0-30L3.4-3H-3.4Z"), theme.frame);
}

} // namespace

void paintLamp(QPainter &painter, const Theme &theme, QPointF bud, qreal angle)
{
    const QColor amber(0xf2a33a);
    // Opaque, because a PDF loses a gradient's transparency.
    QRadialGradient glow(bud, 40);
    glow.setColorAt(0, blend(amber, theme.frame, theme.isDark ? 0.85F : 0.6F));
    glow.setColorAt(1, theme.frame);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(bud, 40, 40);

    painter.save();
    painter.translate(bud);
    painter.rotate(angle);
    const QPainterPath leaf = vectorPath(
        "M0 62C-4 40-31 32-31 6C-31-12-17-18-15-8C-14-2-21 0-23-4M0 44C-3 34-14 30-15 18");
    const QPen iron(theme.brass, 2.4, Qt::SolidLine, Qt::RoundCap);
    painter.strokePath(leaf, iron);
    painter.strokePath(QTransform::fromScale(-1, 1).map(leaf), iron);
    painter.strokePath(vectorPath("M0 62V14"), iron);
    painter.setPen(QPen(theme.brass, 1.6));
    painter.setBrush(amber);
    painter.drawPath(vectorPath("M0-19C13-10 13 8 0 13C-13 8-13-10 0-19Z"));
    painter.fillPath(vectorPath("M-1-11C4-6 4 2-1 6C-6 2-5-6-1-11Z"), QColor(0xffe9b4));
    painter.fillPath(vectorPath("M-9 7C-4 12 4 12 9 7C8 16 3 19 0 20C-3 19-8 16-9 7Z"),
                     theme.brass);
    painter.restore();
}

static void paintCentralStation(QPainter &painter, const Theme &theme)
{
    painter.save();
    painter.translate(centralStation.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(QRectF(-100, -100, 200, 200), 9, 9);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.brass, 2.2));
    painter.drawEllipse(QPointF(), 78, 78);
    if (theme.isPlain) {
        drawCentredText(painter, {}, QStringLiteral("×2"), drawingFont(60), theme.brass);
    } else {
        painter.setPen(QPen(theme.brass, 1.2));
        painter.drawRoundedRect(QRectF(-94, -94, 188, 188), 7, 7);
        paintTower(painter, theme);
        painter.setPen(QPen(theme.brass, 1.6));
        painter.setBrush(theme.ground);
        painter.drawRoundedRect(QRectF(-27, 43, 54, 28), 14, 14);
        drawCentredText(painter, {0, 57}, QStringLiteral("×2"), drawingFont(23), theme.brass);
    }
    painter.restore();
}

void paintTable(QPainter &painter, const Theme &theme)
{
    if (theme.isLargePrint)
        painter.fillRect(largePrintFrame, theme.frame);
    else
        paintFrame(painter, theme);
    paintStreetPlan(painter, theme);
    if (theme.isLargePrint)
        paintSquareNames(painter, theme);
    paintPlayingArea(painter, theme);
}

void paintPlayingArea(QPainter &painter, const Theme &theme)
{
    painter.setPen(QPen(theme.grid, 1.2));
    for (int line = 1; line < boardSize; ++line) {
        const qreal at = line * squareSize;
        painter.drawLine(QLineF(at, 0, at, playingArea.bottom()));
        painter.drawLine(QLineF(0, at, playingArea.right(), at));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.brass, 2));
    painter.drawRect(playingArea.adjusted(-1, -1, 1, 1));
    paintCentralStation(painter, theme);
}

} // namespace metro
