#include "ui/sheet/sheet_ornament.h"

#include "ui/art/vector_path.h"
#include "ui/board/table_painter.h"

#include <QPainter>

namespace metro {

namespace {

/// The brass of the table is too pale on white.
QColor paperBrass(const Theme &theme)
{
    return theme.brass.darker(130);
}

} // namespace

void paintBanner(QPainter &painter, const Theme &theme, const QRectF &rect)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(rect, 22, 22);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.brass, 1.6));
    painter.drawRoundedRect(rect.adjusted(5, 5, -5, -5), 17, 17);
    constexpr qreal inset = bannerLampWidth / 2 + 4;
    for (const qreal x : {rect.left() + inset, rect.right() - inset})
        paintLamp(painter, theme, {x, rect.center().y() - 15}, 0);
}

void paintBorder(QPainter &painter, const Theme &theme, const QRectF &rect)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.frame, 4));
    painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), 21, 21);
    painter.setPen(QPen(paperBrass(theme), 1.2));
    painter.drawRoundedRect(rect.adjusted(8, 8, -8, -8), 15, 15);

    // A shoot grows both ways from each lower corner.
    const QPainterPath shoot =
        vectorPath("M9-9C22-20 34-9 52-9C66-9 72-19 65-21C60-22 59-16 63-16");
    const QPen iron(theme.frame, 1.8, Qt::SolidLine, Qt::RoundCap);
    for (const qreal direction : {1.0, -1.0}) {
        painter.save();
        painter.translate(direction > 0 ? rect.bottomLeft() : rect.bottomRight());
        painter.scale(direction, 1);
        painter.strokePath(shoot, iron);
        painter.strokePath(QTransform(0, -1, -1, 0, 0, 0).map(shoot), iron);
        painter.setPen(iron);
        painter.setBrush(theme.brass);
        painter.drawEllipse(QPointF(13, -13), 4.5, 4.5);
        painter.restore();
    }
}

void paintScrolledRule(QPainter &painter, const Theme &theme, const QLineF &line)
{
    QPainterPath path =
        vectorPath("M-34 0H-10C2 0 2-14-7-14C-14-14-14-6-8-6C-6-6-5-8-6-9M-44 0C-32 0-24-3-20-10")
            .translated(line.p2());
    path.moveTo(line.p1());
    path.lineTo(line.p2() - QPointF(34, 0));
    painter.strokePath(path, QPen(paperBrass(theme), 1.6, Qt::SolidLine, Qt::RoundCap));
}

} // namespace metro
