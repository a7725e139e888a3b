#include "ui/board/cached_item.h"

#include <QPainter>

namespace metro {

void CachedItem::setTheme(const Theme &theme)
{
    if (std::exchange(m_theme, &theme) != &theme)
        redraw();
}

void CachedItem::redraw()
{
    m_cache = {};
    update();
}

void CachedItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                       QWidget * /*widget*/)
{
    if (isFleeting()) {
        painter->setRenderHint(QPainter::Antialiasing);
        draw(*painter);
        return;
    }
    const qreal ratio = painter->device()->devicePixelRatio();
    const QTransform toPixels = painter->worldTransform() * QTransform::fromScale(ratio, ratio);
    const QRect pixels = toPixels.mapRect(boundingRect()).toAlignedRect();
    if (pixels.isEmpty())
        return;
    if (m_cache.isNull() || toPixels != m_cachedTransform) {
        m_cachedTransform = toPixels;
        m_cache = QPixmap(pixels.size());
        m_cache.fill(Qt::transparent);
        QPainter cachePainter(&m_cache);
        cachePainter.setRenderHint(QPainter::Antialiasing);
        cachePainter.setTransform(toPixels * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        draw(cachePainter);
        m_inked = {};
        const QList<QRectF> areas = inkedAreas();
        for (const QRectF &area : areas)
            m_inked += toPixels.mapRect(area).toAlignedRect();
    }
    painter->setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    for (const QRect &part : std::as_const(m_inked))
        painter->drawPixmap(part.topLeft(), m_cache, part.translated(-pixels.topLeft()));
}

} // namespace metro
