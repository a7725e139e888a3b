#include "ui/board/street_plan.h"

#include "core/rules/random.h"
#include "ui/art/vector_path.h"
#include "ui/board/board_geometry.h"

#include <QPainter>

namespace metro {

namespace {

void paintStreets(QPainter &painter, const Theme &theme)
{
    constexpr int count = 26;
    constexpr qreal step = 35;
    Random random(1900);
    std::array<std::array<QPointF, count>, count> corners;
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column)
            corners[row][column] = QPointF(column * step + row * 1.4 - 70 + random.below(19),
                                           row * step - column * 1.4 - 30 + random.below(19));
    }
    painter.setPen(QPen(theme.street, 3));
    for (int row = 0; row + 1 < count; ++row) {
        for (int column = 0; column + 1 < count; ++column) {
            painter.drawLine(corners[row][column], corners[row][column + 1]);
            if (random.below(6) != 0)
                painter.drawLine(corners[row][column], corners[row + 1][column]);
        }
    }
}

void paintJunction(QPainter &painter, const Theme &theme, QPointF centre, int avenues, qreal reach)
{
    painter.setPen(QPen(theme.street, 6.5, Qt::SolidLine, Qt::RoundCap));
    for (int avenue = 0; avenue < avenues; ++avenue)
        painter.drawLine(
            QLineF::fromPolar(reach * (avenue % 2 == 0 ? 1 : 0.7), 14 + 360.0 * avenue / avenues)
                .translated(centre));
    painter.setBrush(theme.street);
    painter.drawEllipse(centre, 14, 14);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 46, 46);
}

void paintRiver(QPainter &painter, const Theme &theme)
{
    const QPainterPath river = vectorPath(
        "M60 830C120 700 130 560 190 460S330 330 430 380S560 490 620 570S740 700 830 770");
    painter.strokePath(river, QPen(theme.street, 42));
    painter.strokePath(river, QPen(theme.river, 31));
    painter.setPen(QPen(theme.street, 6, Qt::SolidLine, Qt::FlatCap));
    for (const qreal along : {0.1, 0.22, 0.33, 0.4, 0.69, 0.76, 0.88}) {
        const QLineF half = QLineF::fromPolar(19, river.angleAtPercent(along) + 90)
                                .translated(river.pointAtPercent(along));
        painter.drawLine(half.pointAt(-1), half.p2());
    }
}

} // namespace

void paintStreetPlan(QPainter &painter, const Theme &theme)
{
    painter.fillRect(geometry::playingArea, theme.block);
    if (theme.isPlain)
        return;
    painter.save();
    painter.setClipRect(geometry::playingArea, Qt::IntersectClip);
    paintStreets(painter, theme);
    paintJunction(painter, theme, {200, 200}, 12, 170);
    paintJunction(painter, theme, {590, 300}, 8, 190);
    paintJunction(painter, theme, {400, 690}, 6, 150);
    painter.setPen(QPen(theme.street, 5));
    painter.setBrush(theme.park);
    painter.drawPath(vectorPath("M-10 290C60 280 88 350 84 420S50 530-10 540Z"
                                "M612 128C630 104 682 110 686 146S650 190 628 178S600 146 612 128Z"
                                "M810 560C740 560 706 600 726 640S780 690 810 700Z"
                                "M326 536l54-6 8 52-56 8ZM318 228l70 14-6 34-70-14Z"));
    paintRiver(painter, theme);
    painter.restore();
}

} // namespace metro
