#include "ui/art/monuments.h"

#include "ui/art/drawing.h"

#include <QPainter>

#include <cmath>

namespace metro::art {

void paintMonuments(QPainter &painter, const QColor &haze)
{
    const auto place = [&](qreal x, const Figure &half) {
        painter.fillPath(symmetric(half).translated(x, 0), haze);
    };
    // The basilica on its hill, the Invalides and Notre-Dame.
    place(
        -540,
        "M0 158L1.5 170H4V180C15 186 19 200 18 214H21V236H27V226C27 216 32 212 35 209L36 200L37 209"
        "C40 212 45 216 45 226V240H53V262C100 268 140 286 200 310H0");
    place(-900, "M0 176L2 200H6V214C20 218 27 230 27 244H30V272H56V310H0");
    place(1010, "M0 196L4 250H12V222H16V218H38V222H42V310H0");

    // The great wheel of the exhibition.
    const QPointF hub(730, 232);
    painter.setPen(QPen(haze, 1));
    for (int angle = 0; angle < 360; angle += 15) {
        const QPointF rim = hub + QLineF::fromPolar(68, angle).p2();
        painter.drawLine(hub, rim);
        painter.fillRect(QRectF(rim.x() - 4, rim.y(), 8, 6), haze);
    }
    painter.strokePath(disc(hub.x(), hub.y(), 68), QPen(haze, 2.2));
    painter.strokePath(disc(hub.x(), hub.y(), 58), QPen(haze, 1.2));
    place(hub.x(), "M0 226L5 230L30 310H22L0 242");
}

void paintTower(QPainter &painter, const QColor &iron, bool night)
{
    painter.save();
    painter.translate(480, 0);
    if (night) {
        QLinearGradient beam(0, 0, 420, 0);
        beam.setStops({{0, translucent(0xffe3a6, 90)}, {1, translucent(0xffe3a6, 0)}});
        painter.fillPath(Figure("M0 57L420 8V66Z").path, beam);
    }
    painter.fillPath(
        both("M1 70H5C8 150 16 225 36 270Q52 306 76 340H56Q38 304 25 270C9 225 3 150 1 70Z"), iron);
    painter.fillPath(symmetric("M0 30L1.2 50Q5 52 5 61H9V68L5 73H0"), iron);
    painter.fillPath(symmetric("M0 208H23V214L20 219H0"), iron);
    painter.fillPath(symmetric("M0 262H41V270L38 277L52 318H46C36 280 10 284 0 284"), iron);
    QPolygonF braces;
    for (int storey = 0; storey <= 14; ++storey) {
        const qreal down = std::pow(storey / 14.0, 1.35);
        braces << QPointF((3 + 4 * down + 8 * down * down) * (storey % 2 == 0 ? 1 : -1),
                          73 + 135 * down);
    }
    QPainterPath lattice;
    lattice.addPolygon(braces);
    painter.strokePath(both(lattice), QPen(iron, 1.3));
    paintGlow(painter, {0, 57}, 16, translucent(0xffe3a6, 230));
    painter.setPen(QPen(QColor(amber), 2.2, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(QLineF(-19, 212, 20, 212));
    painter.drawLine(QLineF(-36, 267, 37, 267));
    painter.restore();
}

} // namespace metro::art
