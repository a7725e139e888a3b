#include "ui/art/portraits.h"

#include "ui/art/portrait_parts.h"

#include <QPainter>

#include <algorithm>

namespace metro {

namespace {

void paintSunburst(QPainter &painter, QRgb ground)
{
    const QRectF bounds(-52, -2, 104, 104);
    QPainterPath rays;
    for (int angle = 0; angle < 360; angle += 20) {
        rays.moveTo(bounds.center());
        rays.arcTo(bounds, angle - 5, 10);
    }
    painter.fillPath(rays, QColor(art::towards(ground, art::white, 0.14)));
    painter.fillPath(art::disc(0, 50, 39), QColor(art::lighter(ground)));
}

void paintSitter(QPainter &painter, const art::Sitter &sitter, qreal outline, bool plain)
{
    art::Portrait portrait{sitter.colour};
    for (art::Part *part : sitter.parts) {
        if (part)
            part(portrait);
    }

    const QTransform upright =
        QTransform::fromScale(sitter.lean < 0 ? -1 : 1, 1) * painter.transform();
    const QTransform leaning =
        QTransform(upright).translate(0, 66).rotate(std::abs(sitter.lean)).translate(0, -66);
    const QTransform turned = QTransform(leaning).translate(1.3, 0);
    const auto paint = [&](const art::Drawing &layer, const QTransform &transform) {
        painter.setTransform(transform);
        layer.paint(painter, outline, plain);
    };
    paint(portrait.behind, leaning);
    paint(portrait.body, upright);
    paint(portrait.head, leaning);
    paint(portrait.features, turned);
    paint(portrait.hair, leaning);
    paint(portrait.hat, leaning);
    paint(portrait.glasses, turned);
    paint(portrait.hand, upright);
}

} // namespace

void paintPortrait(QPainter &painter, const QRectF &circle, int face, bool plain)
{
    if (circle.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(circle.center().x(), circle.top());
    painter.scale(circle.width() / 100, circle.height() / 100);
    const art::Sitter *sitter = art::sitter(face);
    // The background is tinted to look like ink on a poster's buff paper.
    const QRgb ground =
        sitter && !plain ? art::towards(sitter->colour.ground, 0xb8a070, 0.2) : art::white;
    const QPainterPath medallion = art::disc(0, 50, 50);
    painter.fillPath(medallion, QColor(ground));
    if (sitter) {
        painter.setClipPath(medallion, Qt::IntersectClip);
        if (!plain)
            paintSunburst(painter, ground);
        // Small medallions come closer to the face and get heavier outlines, to stay legible.
        const qreal zoom = std::clamp(1.25 - circle.width() / 320, 1.0, 1.15);
        painter.translate(0, 42 * (1 - zoom));
        painter.scale(zoom, zoom);
        const qreal outline = std::clamp(55 / circle.width(), 0.9, 1.6);
        paintSitter(painter, *sitter, plain ? outline * 1.5 : outline, plain);
    }
    painter.restore();
}

} // namespace metro
