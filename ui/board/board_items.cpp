#include "ui/board/board_items.h"

#include "ui/board/overlay_painter.h"

#include <QPainter>

namespace metro {

void MapItem::setContent(const Content &content)
{
    if (content == m_content)
        return;
    m_content = content;
    m_cache = {};
    update();
}

void MapItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                    QWidget * /*widget*/)
{
    // QGraphicsItem's own cache is resampled at fractional scales, which blurs the track.
    const qreal ratio = painter->device()->devicePixelRatio();
    const QTransform toPixels = painter->worldTransform() * QTransform::fromScale(ratio, ratio);
    const QRect pixels = toPixels.mapRect(geometry::frame).toAlignedRect();
    if (m_cache.isNull() || toPixels != m_cachedTransform) {
        m_cachedTransform = toPixels;
        m_cache = QPixmap(pixels.size());
        m_cache.fill(Qt::transparent);
        QPainter cachePainter(&m_cache);
        cachePainter.setTransform(toPixels * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        BoardPainter(cachePainter, *m_content.theme, m_content.picture).paintAll();
        OverlayPainter marks(cachePainter, *m_content.theme, m_content.picture);
        for (Seat seat = 0; seat < maxPlayers; ++seat) {
            if (const std::optional<Square> square = m_content.lastTiles[seat])
                marks.paintLastTile(*square, seat);
        }
    }
    painter->setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter->drawPixmap(pixels.topLeft(), m_cache);
}

void OverlayItem::setContent(const Content &content)
{
    if (content == m_content)
        return;
    m_content = content;
    update();
}

void OverlayItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                        QWidget * /*widget*/)
{
    const Theme &theme = *m_map.content().theme;
    const BoardPicture &picture = m_map.content().picture;
    OverlayPainter overlay(*painter, theme, picture);
    overlay.paintLegalSquares(m_content.legalSquares);
    if (m_content.highlight)
        overlay.paintHighlight(m_content.highlight->route, m_content.highlight->station);
    if (m_content.played)
        overlay.paintPlayedTile(*m_content.played, m_content.mover);
    if (m_content.preview && m_content.previewIsLegal)
        overlay.paintPlacement(*m_content.preview, m_content.showsEffects);
    else if (m_content.preview)
        overlay.paintRefusedPlacement(*m_content.preview);
    if (m_content.recommended)
        overlay.paintRecommendation(*m_content.recommended);
    if (m_content.cursor)
        overlay.paintCursor(*m_content.cursor);
    if (const auto &highlight = m_content.highlight) {
        OverlayPainter::paintTag(*painter, theme, highlight->labelCentre,
                                 ownerOf(highlight->station, picture.playerCount),
                                 highlight->label);
    }
}

} // namespace metro
