#include "ui/board/overlay_item.h"

#include "ui/board/line_painter.h"
#include "ui/board/overlay_painter.h"

namespace metro {

void OverlayItem::setContent(const Content &content)
{
    const auto marksOnly = [](Content all) {
        all.legalSquares = all.legalAfterTurning = {};
        all.highlight.reset();
        return all;
    };
    const Content before = std::exchange(m_content, content);
    if (marksOnly(before) != marksOnly(content) || content.preview) {
        update();
        return;
    }
    // After a move or an undo only dots come and go, and the rest of the board can be left alone.
    const auto changed = [](SquareSet was, SquareSet is) { return (was - is) | (is - was); };
    for (const Square square : changed(before.legalSquares, content.legalSquares)
                                   | changed(before.legalAfterTurning, content.legalAfterTurning))
        update(geometry::rectOf(square));
    // A lit stretch of track reaches a little over the edges of its squares.
    for (const std::optional<Highlight> &highlight : {before.highlight, content.highlight}) {
        if (!highlight)
            continue;
        for (const Gate gate : highlight->route)
            update(geometry::rectOf(squareOf(gate)).adjusted(-16, -16, 16, 16));
    }
}

void OverlayItem::draw(QPainter &painter) const
{
    OverlayPainter overlay(painter, theme(), m_picture);
    overlay.paintLegalSquares(m_content.legalSquares, m_content.legalAfterTurning);
    if (m_content.highlight && !m_picture.colourAt(m_content.highlight->station))
        paintLine(painter, theme(),
                  LineDrawing::ofStretch(m_picture.board, m_content.highlight->route));
    if (m_content.played)
        overlay.paintPlayedTile(*m_content.played);
    if (m_content.preview && m_content.previewIsLegal)
        overlay.paintPlacement(*m_content.preview, m_content.showsEffects || m_content.named,
                               m_content.named.value_or(allStations));
    else if (m_content.preview)
        overlay.paintRefusedPlacement(*m_content.preview);
    if (m_content.recommended)
        overlay.paintRecommendation(*m_content.recommended);
    if (m_content.cursor)
        overlay.paintCursor(*m_content.cursor);
}

} // namespace metro
