#include "ui/board/balance_painter.h"

#include "ui/art/vector_path.h"
#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

namespace {

// The signs are drawn 40 units high. They keep their colours in every theme, like traffic lights.
constexpr qreal signHeight = 40;
constexpr qreal signGap = 6;
constexpr QRgb goodGreen = 0x0a7a3c;
constexpr QRgb badRed = 0xc01c1c;

QString figureOf(const Balance::Side &side, bool isGood)
{
    return side.points == 0 ? QString() : (isGood ? u'+' : u'−') + QString::number(side.points);
}

qreal widthOf(const Balance::Side &side)
{
    if (side == Balance::Side())
        return 0;
    return signHeight
           + (side.points == 0   ? 0
              : side.points < 10 ? 42
                                 : 58)
           + (side.stoppedTrains > 0 ? 32 : 0);
}

/// A @p smile of 1 is happy, 0 is neither, and -1 is sad.
void paintFace(QPainter &painter, QPointF centre, qreal smile)
{
    const QColor ink(0x14201c);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xffe27a));
    painter.drawEllipse(centre, 15, 15);
    painter.setBrush(ink);
    for (const qreal x : {-5.0, 5.0})
        painter.drawEllipse(centre + QPointF(x, -4.5), 2.2, 2.2);
    QPainterPath mouth(centre + QPointF(-7.5, 6 - 2.5 * smile));
    mouth.quadTo(centre + QPointF(0, 6 + 6 * smile), centre + QPointF(7.5, 6 - 2.5 * smile));
    painter.strokePath(mouth, QPen(ink, 2.4, Qt::SolidLine, Qt::RoundCap));
}

void paintSide(QPainter &painter, qreal left, const Balance::Side &side, bool isGood)
{
    if (widthOf(side) == 0)
        return;
    const QColor colour(isGood ? goodGreen : badRed);
    QRectF rest(left, -signHeight / 2, widthOf(side), signHeight);
    painter.setPen(QPen(Qt::white, 2.5));
    painter.setBrush(colour);
    painter.drawRoundedRect(rest, signHeight / 2, signHeight / 2);
    paintFace(painter, {left + signHeight / 2, 0}, isGood ? 1 : -1);
    rest.adjust(signHeight - 4, 0, -6, 0);
    if (side.stoppedTrains > 0) {
        const QPointF centre(rest.right() - 14, 0);
        painter.fillPath(
            vectorPath("M-5.5-13H5.5L13-5.5V5.5L5.5 13H-5.5L-13 5.5V-5.5Z").translated(centre),
            Qt::white);
        painter.fillRect(QRectF(-8.5, -2.8, 17, 5.6).translated(centre), colour);
        rest.adjust(0, 0, -30, 0);
    }
    drawCentredText(painter, rest.center(), figureOf(side, isGood), drawingFont(30), Qt::white);
}

} // namespace

void paintBalance(QPainter &painter, const QRectF &area, const Balance &balance)
{
    const qreal first = widthOf(balance.gives);
    const qreal second = widthOf(balance.takes);
    const qreal width = first + second + (first > 0 && second > 0 ? signGap : 0);
    const qreal scale =
        std::min(area.height() / (signHeight + 3), area.width() / std::max(width + 3, signHeight));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    if (width == 0)
        paintFace(painter, {}, 0);
    paintSide(painter, -width / 2, balance.gives, true);
    paintSide(painter, width / 2 - second, balance.takes, false);
    painter.restore();
}

void paintTick(QPainter &painter, QPointF centre, qreal radius)
{
    painter.save();
    painter.translate(centre);
    painter.scale(radius / 20, radius / 20);
    painter.setPen(QPen(Qt::white, 2.5));
    painter.setBrush(QColor(0x1d3f78));
    painter.drawEllipse(QPointF(), 20, 20);
    painter.strokePath(vectorPath("M-10 1L-3 8L10-8"),
                       QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace metro
