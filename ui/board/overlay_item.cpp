#include "ui/board/overlay_item.h"

#include "ui/board/balance_painter.h"
#include "ui/board/line_painter.h"
#include "ui/board/overlay_painter.h"

namespace metro {

namespace {

/// Over the square, or under it in the top row.
QRectF balanceArea(Square square)
{
    const QRectF rect = geometry::rectOf(square);
    QRectF area(0, 0, 250, 50);
    area.moveCenter({std::clamp(rect.center().x(), 85.0, geometry::playingArea.right() - 85),
                     rowOf(square) == 0 ? rect.bottom() + 26 : rect.top() - 26});
    return area;
}

} // namespace

/// The squares that the cursor and the previewed tile draw on, with those of the lines it changes.
QRegion OverlayItem::pointedArea() const
{
    QRegion area;
    const auto add = [&area](Square square, int margin) {
        area += geometry::rectOf(square).toRect().adjusted(-margin, -margin, margin, margin);
    };
    constexpr int overhang = 16;
    if (m_content.cursor)
        add(*m_content.cursor, overhang);
    if (!m_content.preview)
        return area;
    add(m_content.preview->square, overhang);
    if (m_content.balance)
        area += balanceArea(m_content.preview->square).toAlignedRect();
    Board board = m_picture.board;
    if (board.occupied().contains(m_content.preview->square))
        return area;
    board.lay(m_content.preview->square, m_content.preview->laidTile());
    for (const Station station : allStations) {
        if (board.line(station) == m_picture.board.line(station))
            continue;
        const Route route = routeFrom(board, departureOf(station));
        for (const Gate gate : route)
            add(squareOf(gate), overhang);
        // It begins at its sign, and its head stands beyond the last tile.
        for (const Gate end : {route.front(), route.back()})
            add(squareOf(end), qRound(geometry::squareSize));
    }
    return area;
}

void OverlayItem::setContent(const Content &content)
{
    const auto marksOnly = [](Content all) {
        all.legalSquares = all.legalAfterTurning = {};
        all.highlight.reset();
        all.preview.reset();
        all.previewIsLegal = false;
        all.cursor.reset();
        all.balance.reset();
        return all;
    };
    const Content before = std::exchange(m_content, content);
    const QRegion pointed = std::exchange(m_pointed, pointedArea());
    if (marksOnly(before) != marksOnly(content)) {
        update();
        return;
    }
    for (const QRect &area : pointed + m_pointed)
        update(area);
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
        overlay.paintPlayedTile(*m_content.played, m_content.named.value_or(StationSet()));
    if (m_content.preview && m_content.previewIsLegal)
        overlay.paintPlacement(*m_content.preview, m_content.showsEffects || m_content.named,
                               m_content.named.value_or(allStations));
    else if (m_content.preview)
        overlay.paintRefusedPlacement(*m_content.preview);
    if (m_content.recommended)
        overlay.paintRecommendation(*m_content.recommended);
    SquareSet covered;
    for (const std::optional<Move> &tile : {m_content.played, m_content.preview}) {
        if (tile)
            covered.insert(tile->square);
    }
    overlay.paintGrades(m_content.grades, covered);
    if (m_content.cursor)
        overlay.paintCursor(*m_content.cursor);
    if (m_content.balance && m_content.preview)
        paintBalance(painter, balanceArea(m_content.preview->square), *m_content.balance);
    if (m_content.proposed)
        paintTick(painter, geometry::rectOf(*m_content.proposed).center(), 24);
}

} // namespace metro
