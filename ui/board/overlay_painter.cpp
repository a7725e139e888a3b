#include "ui/board/overlay_painter.h"

#include "ui/board/tile_painter.h"
#include "ui/common/emblem.h"

#include <QPainter>

namespace metro {

using namespace geometry;

namespace {

constexpr qreal tagHeight = 36;

void outlineSquare(QPainter &painter, Square square, const QPen &pen, qreal inset)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rectOf(square).adjusted(inset, inset, -inset, -inset), 8, 8);
}

/// The side of @p square where labels hide the least of the lines of @p stations.
Side clearestSide(const Board &board, Square square, const std::vector<Station> &stations)
{
    std::array<int, squareCount> cost{};
    for (const Station station : stations) {
        for (const Gate gate : routeFrom(board, departureOf(station)))
            cost[squareOf(gate)] += 2;
        ++cost[squareOf(board.endOf(departureOf(station)))];
    }
    const auto costOf = [&](Side side) {
        constexpr int noRoomOnTheRim = 99;
        const Gate beyond = gateBeyond(square, side);
        return beyond == arrivalGate ? noRoomOnTheRim : cost[squareOf(beyond)];
    };
    return std::min({topSide, bottomSide, rightSide, leftSide},
                    [&](Side a, Side b) { return costOf(a) < costOf(b); });
}

QString effectLabel(const Line &before, const Line &after)
{
    return after.isFinished() ? u'+' + QString::number(after.points())
                              : QStringLiteral("%1 → %2").arg(before.length).arg(after.length);
}

} // namespace

OverlayPainter::OverlayPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture)
    : m_painter(painter)
    , m_theme(theme)
    , m_picture(picture)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

void OverlayPainter::paintLegalSquares(SquareSet squares)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(blend(m_theme.text, m_theme.emptySquare, 0.5F));
    for (const Square square : squares)
        m_painter.drawEllipse(rectOf(square).center(), 7, 7);
}

void OverlayPainter::paintLastTile(Square square, Seat seat)
{
    // Corner marks only: a full outline would look like track.
    const QRectF rect = rectOf(square).adjusted(3, 3, -3, -3);
    m_painter.setPen(
        QPen(m_theme.owner(seat).edge, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (Side side = 0; side < sideCount; ++side) {
        const QPointF next = outward(turned(side, 1));
        const QPointF corner = rect.center() + (outward(side) + next) * rect.width() / 2;
        m_painter.drawPolyline(
            QPolygonF({corner - next * 16, corner, corner - outward(side) * 16}));
    }
    paintEmblem(m_painter, m_theme, seat, rect.bottomRight() - QPointF(9, 9), 9);
}

void OverlayPainter::paintCursor(Square square)
{
    outlineSquare(m_painter, square, QPen(m_theme.card, 10), 0);
    outlineSquare(m_painter, square, QPen(m_theme.text, 5), 0);
}

void OverlayPainter::paintPlayedTile(const Move &move, Seat seat)
{
    paintTile(m_painter, m_theme, rectOf(move.square), move.tile, move.turns);
    outlineSquare(m_painter, move.square, QPen(m_theme.arrow, 5), 0);
    const QPointF below = rectOf(move.square).center() + QPointF(0, squareSize / 2 + 12);
    paintTag(m_painter, m_theme, below, seat, tr("played"));
}

void OverlayPainter::paintRecommendation(Square square)
{
    outlineSquare(m_painter, square, QPen(m_theme.frame, 11), -3);
    outlineSquare(m_painter, square, QPen(m_theme.gold, 6), -3);
}

void OverlayPainter::paintHighlight(const Route &route, Station station)
{
    QColor veil = m_theme.emptySquare;
    veil.setAlphaF(0.62F);
    const QRectF &hole = centralStation;
    const QRectF &all = playingArea;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF &part : {QRectF(all.topLeft(), QPointF(all.right(), hole.top())),
                               QRectF(QPointF(all.left(), hole.bottom()), all.bottomRight()),
                               QRectF(QPointF(all.left(), hole.top()), hole.bottomLeft()),
                               QRectF(hole.topRight(), QPointF(all.right(), hole.bottom()))})
        m_painter.fillRect(part, veil);

    BoardPainter board(m_painter, m_theme, m_picture);
    if (ownerOf(station, m_picture.playerCount) == nobody)
        board.paintRoute(route, nobody, BoardPainter::Weight::Lit);
    else
        board.paintLine(station, BoardPainter::Weight::Lit);
}

void OverlayPainter::paintPlacement(const Move &move, bool withEffects)
{
    BoardPicture after = m_picture;
    after.board.lay(move.square, move.laidTile());
    after.turns[move.square] = move.turns;
    BoardPainter board(m_painter, m_theme, after);

    std::vector<Station> touched;
    if (withEffects) {
        board.paintBareTile(move.square);
        for (Side side = 0; side < sideCount; ++side) {
            const Station station = m_picture.board.lineWaitingAt(gateOf(move.square, side));
            if (ownerOf(station, after.playerCount) != nobody)
                touched.push_back(station);
        }
    } else {
        paintTile(m_painter, m_theme, rectOf(move.square), move.tile, move.turns);
    }
    for (const Station station : touched)
        board.paintLine(station, BoardPainter::Weight::Lit);
    QPen dashed(m_theme.text, 3, Qt::CustomDashLine, Qt::FlatCap);
    dashed.setDashPattern({3, 2});
    outlineSquare(m_painter, move.square, dashed, 0);

    const Side side = clearestSide(after.board, move.square, touched);
    const auto more = static_cast<qreal>(touched.size()) - 1;
    const qreal step = tagHeight + 3;
    const qreal reach =
        side % 2 == 0 ? (squareSize + tagHeight + more * step) / 2 + 5 : squareSize + 12;
    QPointF at = rectOf(move.square).center() + outward(side) * reach - QPointF(0, more * step / 2);
    for (const Station station : touched) {
        paintTag(m_painter, m_theme, at, ownerOf(station, after.playerCount),
                 effectLabel(m_picture.board.line(station), after.board.line(station)));
        at.ry() += step;
    }
}

void OverlayPainter::paintRefusedPlacement(const Move &move)
{
    m_painter.save();
    m_painter.setOpacity(0.4);
    paintTile(m_painter, m_theme, rectOf(move.square), move.tile, move.turns);
    m_painter.restore();
    const QPointF centre = rectOf(move.square).center();
    m_painter.setPen(QPen(m_theme.card, 3));
    m_painter.setBrush(m_theme.arrow);
    m_painter.drawEllipse(centre, 18, 18);
    m_painter.fillRect(QRectF(centre - QPointF(11, 3.5), QSizeF(22, 7)), Qt::white);
}

void OverlayPainter::paintTag(QPainter &painter, const Theme &theme, QPointF centre, Seat owner,
                              const QString &text)
{
    const OwnerColours colours = theme.owner(owner);
    const QFont font = drawingFont(22);
    const qreal emblemRoom = owner == nobody ? 0 : 22;
    QRectF rect(0, 0, QFontMetricsF(font).horizontalAdvance(text) + emblemRoom + 24, tagHeight);
    const QRectF room = frame.adjusted(4, 4, -4, -4);
    rect.moveCenter(centre);
    rect.moveLeft(std::max(room.left(), std::min(rect.left(), room.right() - rect.width())));
    rect.moveTop(std::clamp(rect.top(), room.top(), room.bottom() - rect.height()));

    painter.setPen(QPen(theme.text, 2.5));
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(rect, tagHeight / 2, tagHeight / 2);
    if (owner != nobody)
        painter.fillPath(emblemShape(owner, {rect.left() + 19, rect.center().y()}, 7), colours.ink);
    drawCentredText(painter, rect.center() + QPointF(emblemRoom / 2, 0), text, font, colours.ink);
}

} // namespace metro
