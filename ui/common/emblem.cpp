#include "ui/common/emblem.h"

#include <QGuiApplication>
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

QPainterPath unitShape(Seat seat)
{
    QPainterPath path;
    switch (seat) {
    case 1: path.addRoundedRect(QRectF(-0.9, -0.9, 1.8, 1.8), 0.15, 0.15); return path;
    case 2: return regularPolygon(4, 1.25, 0);
    case 3: return regularPolygon(6, 1.12, 0);
    case 4:
        path.addPolygon(QPolygonF({{0, -1.25}, {1, -0.35}, {1, 0.85}, {-1, 0.85}, {-1, -0.35}}));
        path.closeSubpath();
        return path;
    case 5:
        path.moveTo(-1, -0.85);
        path.lineTo(1, -0.85);
        path.cubicTo(1, 0.3, 0.8, 0.8, 0, 1.25);
        path.cubicTo(-0.8, 0.8, -1, 0.3, -1, -0.85);
        return path;
    default: path.addEllipse(QPointF(), 1, 1); return path;
    }
}

} // namespace

QPainterPath emblemShape(Seat seat, QPointF centre, qreal radius)
{
    return QTransform::fromTranslate(centre.x(), centre.y())
        .scale(radius, radius)
        .map(unitShape(seat));
}

void paintEmblem(QPainter &painter, const Theme &theme, Seat seat, QPointF centre, qreal radius)
{
    const OwnerColours colours = theme.owner(seat);
    painter.setPen(QPen(colours.edge, radius / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.fill);
    painter.drawPath(emblemShape(seat, centre, radius));
}

QIcon emblemIcon(const Theme &theme, Seat seat)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintEmblem(painter, theme, seat, {32, 32}, 23);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QPen patternPen(const Theme &theme, Seat seat, qreal width)
{
    QPen pen(theme.owner(seat).ink, width * 0.36, Qt::SolidLine, Qt::FlatCap);
    switch (seat) {
    case 1: pen.setDashPattern({3.5, 2.5}); break;
    case 2:
        pen.setWidthF(width * 0.5);
        pen.setCapStyle(Qt::RoundCap);
        pen.setDashPattern({0.01, 2.6});
        break;
    case 3: break;
    case 4:
        pen.setWidthF(width);
        pen.setDashPattern({0.25, 1.0});
        break;
    case 5: pen.setDashPattern({6, 2, 1, 2}); break;
    default: pen.setStyle(Qt::NoPen);
    }
    return pen;
}

QFont drawingFont(int size, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(size, 1));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void drawCentredText(QPainter &painter, QPointF centre, const QString &text, const QFont &font,
                     const QColor &colour)
{
    painter.setFont(font);
    painter.setPen(colour);
    const QFontMetricsF metrics(font, painter.device());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

} // namespace metro
