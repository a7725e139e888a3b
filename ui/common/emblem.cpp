#include "ui/common/emblem.h"

#include <QPainter>

namespace metro {

namespace {

QPainterPath regularPolygon(int corners, qreal radius, qreal firstAngle)
{
    QPainterPath path(QLineF::fromPolar(radius, firstAngle).p2());
    for (int corner = 1; corner < corners; ++corner)
        path.lineTo(QLineF::fromPolar(radius, firstAngle + 360.0 * corner / corners).p2());
    path.closeSubpath();
    return path;
}

QPainterPath unitShape(Colour colour)
{
    QPainterPath path;
    switch (colour) {
    case Colour::Blue: path.addRoundedRect(QRectF(-0.9, -0.9, 1.8, 1.8), 0.15, 0.15); return path;
    case Colour::Orange: return regularPolygon(4, 1.25, 0);
    case Colour::Green: return regularPolygon(6, 1.12, 0);
    case Colour::Purple:
        path.addPolygon(QPolygonF({{0, -1.25}, {1, -0.35}, {1, 0.85}, {-1, 0.85}, {-1, -0.35}}));
        path.closeSubpath();
        return path;
    case Colour::Black:
        path.moveTo(-1, -0.85);
        path.lineTo(1, -0.85);
        path.cubicTo(1, 0.3, 0.8, 0.8, 0, 1.25);
        path.cubicTo(-0.8, 0.8, -1, 0.3, -1, -0.85);
        return path;
    case Colour::Yellow: break;
    }
    path.addEllipse(QPointF(), 1, 1);
    return path;
}

} // namespace

QPainterPath emblemShape(Colour colour, QPointF centre, qreal radius)
{
    return QTransform::fromTranslate(centre.x(), centre.y())
        .scale(radius, radius)
        .map(unitShape(colour));
}

void paintEmblem(QPainter &painter, const Theme &theme, Colour colour, QPointF centre, qreal radius)
{
    const OwnerColours colours = theme.owner(colour);
    painter.setPen(QPen(colours.edge, radius / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.fill);
    painter.drawPath(emblemShape(colour, centre, radius));
}

QIcon emblemIcon(const Theme &theme, Colour colour)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintEmblem(painter, theme, colour, {32, 32}, 23);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QPen patternPen(const Theme &theme, Colour colour, qreal width)
{
    QPen pen(theme.owner(colour).ink, width * 0.36, Qt::SolidLine, Qt::FlatCap);
    switch (colour) {
    case Colour::Blue: pen.setDashPattern({3.5, 2.5}); break;
    case Colour::Orange:
        pen.setWidthF(width * 0.5);
        pen.setCapStyle(Qt::RoundCap);
        pen.setDashPattern({0.01, 2.6});
        break;
    case Colour::Green: break;
    case Colour::Purple:
        pen.setWidthF(width);
        pen.setDashPattern({0.25, 1.0});
        break;
    case Colour::Black: pen.setDashPattern({6, 2, 1, 2}); break;
    case Colour::Yellow: pen.setStyle(Qt::NoPen);
    }
    return pen;
}

} // namespace metro
