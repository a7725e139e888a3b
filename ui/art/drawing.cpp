#include "ui/art/drawing.h"

#include "ui/art/vector_path.h"

#include <QPainter>

#include <cmath>

namespace metro::art {

Figure::Figure(const char *data)
    : path(vectorPath(data))
{
    if (path.isEmpty())
        qWarning("Faulty path data: %s", data);
}

Figure::Figure(const QPainterPath &figure)
    : path(figure)
{
}

QPainterPath both(const Figure &one)
{
    QPainterPath path = one.path;
    path.addPath(QTransform::fromScale(-1, 1).map(one.path));
    return path;
}

QPainterPath symmetric(const Figure &half)
{
    QPainterPath path = half.path;
    path.connectPath(QTransform::fromScale(-1, 1).map(half.path).toReversed());
    path.closeSubpath();
    return path;
}

QPainterPath oval(qreal x, qreal y, qreal radiusX, qreal radiusY)
{
    QPainterPath path;
    path.addEllipse(QPointF(x, y), radiusX, radiusY);
    return path;
}

QPainterPath disc(qreal x, qreal y, qreal radius)
{
    return oval(x, y, radius, radius);
}

QPainterPath rosette(qreal x, qreal y, qreal radius, int lobes)
{
    const auto at = [&](qreal lobe, qreal reach) {
        return QPointF(x, y) + QLineF::fromPolar(radius * reach, 90 + 360 * lobe / lobes).p2();
    };
    const qreal depth = 1.5 / lobes;
    QPainterPath path(at(0, 1 - depth));
    for (int lobe = 0; lobe < lobes; ++lobe)
        path.cubicTo(at(lobe + 0.1, 1 + depth), at(lobe + 0.9, 1 + depth), at(lobe + 1, 1 - depth));
    path.closeSubpath();
    return path;
}

QRgb towards(QRgb from, QRgb to, qreal share)
{
    const auto between = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return qRgb(between(qRed(from), qRed(to)), between(qGreen(from), qGreen(to)),
                between(qBlue(from), qBlue(to)));
}

QRgb darker(QRgb colour)
{
    return towards(colour, ink, 0.3);
}

QRgb lighter(QRgb colour)
{
    return towards(colour, white, 0.3);
}

QColor translucent(QRgb colour, int alpha)
{
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

void paintGlow(QPainter &painter, QPointF centre, qreal radius, const QColor &colour)
{
    QRadialGradient glow(centre, radius);
    glow.setStops({{0, colour},
                   {0.45, translucent(colour.rgb(), colour.alpha() / 3)},
                   {1, translucent(colour.rgb(), 0)}});
    painter.fillPath(disc(centre.x(), centre.y(), radius), glow);
}

void Drawing::shape(QRgb colour, const Figure &figure)
{
    m_marks.push_back({figure.path, colour, 0, true});
}

void Drawing::patch(QRgb colour, const Figure &figure)
{
    m_marks.push_back({figure.path, colour, 0, false});
}

void Drawing::wash(QRgb colour, qreal opacity, const Figure &figure)
{
    patch(colour, figure);
    m_marks.back().colour.setAlphaF(static_cast<float>(opacity));
}

void Drawing::line(QRgb colour, qreal width, const Figure &figure)
{
    m_marks.push_back({figure.path, colour, width, false});
}

void Drawing::outline(const Figure &figure)
{
    m_marks.push_back({figure.path, QColor(), 0, true});
}

void Drawing::paint(QPainter &painter, qreal outlineWidth, bool plain) const
{
    const auto pen = [](const QColor &colour, qreal width) {
        return QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    for (const Mark &mark : m_marks) {
        if (plain && mark.colour.alpha() < 255)
            continue;
        if (mark.lineWidth > 0)
            painter.strokePath(mark.path, pen(mark.colour, mark.lineWidth));
        else if (mark.colour.isValid())
            painter.fillPath(mark.path, mark.colour);
        if (mark.outlined)
            painter.strokePath(mark.path, pen(plain ? 0 : ink, outlineWidth));
    }
}

} // namespace metro::art
