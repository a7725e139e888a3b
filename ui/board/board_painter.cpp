#include "ui/board/board_painter.h"

#include "core/text/narrator.h"
#include "ui/board/tile_painter.h"
#include "ui/common/emblem.h"

#include <QPainter>

namespace metro {

using namespace geometry;

namespace {

qreal widthOf(BoardPainter::Weight weight)
{
    constexpr std::array<qreal, 4> widths{3.2, 5, 10, 15};
    return widths[static_cast<int>(weight)];
}

QPainterPath segment(QPointF from, QPointF to)
{
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

} // namespace

BoardPicture BoardPicture::of(const Position &position, std::span<const Move> moves)
{
    BoardPicture picture{position.board(), position.playerCount(), {}, false, position.isOver()};
    for (const Move &move : moves) {
        if (!move.isDraw)
            picture.turns[move.square] = move.turns;
    }
    return picture;
}

BoardPainter::BoardPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture)
    : m_painter(painter)
    , m_theme(theme)
    , m_picture(picture)
    , m_board(picture.board)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintAll()
{
    paintFrame();
    paintSquares();
    paintCentralStation();
    for (const Station station : allStations) {
        if (ownerAt(station) == nobody)
            paintStation(station);
        else if (m_board.line(station).isFinished())
            paintLine(station, m_picture.boldFinishedLines ? Weight::Running : Weight::Finished);
    }
    for (const Station station : allStations) {
        if (ownerAt(station) != nobody && !m_board.line(station).isFinished())
            paintLine(station, Weight::Running);
    }
}

void BoardPainter::paintFrame()
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.frame);
    m_painter.drawRoundedRect(frame, 22, 22);

    const QFont font = drawingFont(19, QFont::Normal);
    for (int index = 0; index < boardSize; ++index) {
        const QString name = Narrator::squareName(squareAt(index, index));
        const qreal middle = (index + 0.5) * squareSize;
        drawCentredText(m_painter, {middle + 8, frame.top() + 15}, name.first(1), font,
                        m_theme.onFrame);
        drawCentredText(m_painter, {frame.left() + 14, middle - 8}, name.last(1), font,
                        m_theme.onFrame);
    }

    m_painter.setPen(QPen(m_theme.onFrame, 2.5, Qt::SolidLine, Qt::FlatCap));
    for (const Station station : allStations) {
        const Side side = sideOf(departureOf(station));
        const QPointF arrival = exitPoint(squareOf(departureOf(station)), side);
        const QPointF buffer = arrival + outward(side) * 13;
        const QPointF across = outward(turned(side, 1)) * 7;
        m_painter.drawLine(arrival, buffer);
        m_painter.drawLine(buffer - across, buffer + across);
    }
}

void BoardPainter::paintSquares()
{
    m_painter.fillRect(playingArea, m_theme.emptySquare);
    for (const Square square : m_board.occupied())
        paintBareTile(square);
    m_painter.setPen(QPen(m_theme.grid, 1));
    for (int line = 1; line < boardSize; ++line) {
        const qreal at = line * squareSize;
        m_painter.drawLine(QLineF(at, 0, at, playingArea.bottom()));
        m_painter.drawLine(QLineF(0, at, playingArea.right(), at));
    }
    // The grid has just cut the track at every edge.
    for (const Square square : m_board.occupied()) {
        for (Side side = 0; side < sideCount; ++side) {
            const QPointF reach = outward(side) * 1.5;
            for (const QPointF port : {entryPoint(gateOf(square, side)), exitPoint(square, side)})
                stroke(segment(port - reach, port + reach), nobody, Weight::Unused);
        }
    }
}

void BoardPainter::paintBareTile(Square square)
{
    m_painter.fillRect(rectOf(square), m_theme.tile);
    for (Side side = 0; side < sideCount; ++side) {
        const QPainterPath track = passage(m_board, gateOf(square, side));
        paintCasing(m_painter, m_theme, track, widthOf(Weight::Unused));
        stroke(track, nobody, Weight::Unused);
    }
    m_painter.save();
    m_painter.translate(rectOf(square).topLeft());
    m_painter.setOpacity(0.55);
    paintArrow(m_painter, m_theme, m_picture.turns[square]);
    m_painter.restore();
}

void BoardPainter::paintCentralStation()
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.frame);
    m_painter.drawRoundedRect(centralStation, 10, 10);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(m_theme.gold, 4));
    m_painter.drawEllipse(centralStation.center(), 60, 60);
    m_painter.setPen(QPen(m_theme.gold, 1.2));
    m_painter.drawEllipse(centralStation.center(), 68, 68);
    drawCentredText(m_painter, centralStation.center(), QStringLiteral("×2"), drawingFont(50),
                    m_theme.gold);
}

void BoardPainter::stroke(const QPainterPath &path, Seat owner, Weight weight,
                          const QPainterPath &fillPath)
{
    const OwnerColours colours = m_theme.owner(owner);
    const auto strokeIn = [&](const QColor &colour, qreal width) {
        m_painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    };
    const qreal width = widthOf(weight);
    if (weight == Weight::Unused) {
        strokeIn(m_theme.unusedTrack, width);
    } else if (weight == Weight::Finished) {
        const bool tilesAreDark = m_theme.tile.lightness() < m_theme.text.lightness();
        strokeIn(blend(tilesAreDark ? colours.edge : colours.fill, m_theme.tile, 0.55F), width);
    } else {
        const bool isLit = weight == Weight::Lit;
        strokeIn(isLit ? m_theme.text : colours.edge, width);
        m_painter.strokePath(
            fillPath.isEmpty() ? path : fillPath,
            QPen(colours.fill, width - (isLit ? 4.5 : 2.6), Qt::SolidLine, Qt::FlatCap));
    }
}

void BoardPainter::paintRoute(const Route &route, Seat owner, Weight weight)
{
    // Passage by passage, so that a line passes over and under itself. Each layer reaches a little
    // further than the one below, or antialiasing would leave a seam.
    constexpr qreal overlap = 2;
    const qreal width = widthOf(weight);
    for (const Gate gate : route) {
        paintCasing(m_painter, m_theme, passage(m_board, gate), width);
        const QPainterPath path = passage(m_board, gate, 2 * overlap);
        stroke(passage(m_board, gate, overlap), owner, weight, path);
        if (m_picture.patterns && weight >= Weight::Running)
            m_painter.strokePath(path, patternPen(m_theme, owner, width - 2.6));
    }
}

void BoardPainter::paintLine(Station station, Weight weight)
{
    const Gate departure = departureOf(station);
    stroke(segment(badgeCentre(station), entryPoint(departure)), ownerAt(station), weight);
    paintLineEnd(station, weight);
    paintRoute(routeFrom(m_board, departure), ownerAt(station), weight);
    paintStation(station);
}

void BoardPainter::paintLineEnd(Station station, Weight weight)
{
    const Route route = routeFrom(m_board, departureOf(station));
    if (route.empty())
        return;
    const Square square = squareOf(route.back());
    const Side side = m_board.tileAt(square).exit(sideOf(route.back()));
    const QPointF port = exitPoint(square, side);
    const QPointF tip = port + outward(side) * 13;
    stroke(segment(port, tip), ownerAt(station), weight);
    // A finished line ends on the dark frame, whatever the theme.
    const Theme &ground = m_board.line(station).isFinished() ? Theme::dark() : m_theme;
    if (weight >= Weight::Running)
        paintEmblem(m_painter, ground, ownerAt(station), tip, widthOf(weight) / 2 + 3.5);
}

void BoardPainter::paintStation(Station station)
{
    const Seat owner = ownerAt(station);
    const QPointF centre = badgeCentre(station);
    if (owner == nobody) {
        drawCentredText(m_painter, centre, QString::number(station), drawingFont(19, QFont::Normal),
                        m_theme.onFrame);
        return;
    }

    const Line line = m_board.line(station);
    const OwnerColours colours = m_theme.owner(owner);
    const QPainterPath badge = emblemShape(owner, centre, badgeRadius);
    // On the final map the number stays, to match the score sheet; its points stand beside it.
    if (line.isFinished() && !m_picture.boldFinishedLines) {
        const QColor outline = colours.fill.lightness() < 40 ? m_theme.onFrame : colours.fill;
        m_painter.fillPath(badge, m_theme.frame);
        m_painter.strokePath(badge, QPen(outline, 2.5));
        drawCentredText(m_painter, centre, u'+' + QString::number(line.points()),
                        drawingFont(line.points() < 10 ? 18 : 14), Qt::white);
        return;
    }

    const Side side = sideOf(departureOf(station));
    if (line.isFinished()) {
        const QPointF beside = centre + outward(turned(side, 1)) * (side % 2 == 0 ? 42 : 36);
        m_painter.strokePath(
            segment(centre, beside),
            QPen(blend(m_theme.onFrame, m_theme.frame, 0.3F), 36, Qt::SolidLine, Qt::RoundCap));
        drawCentredText(m_painter, beside - outward(turned(side, 1)) * 2,
                        u'+' + QString::number(line.points()),
                        drawingFont(line.points() < 10 ? 18 : 14), Qt::white);
    } else {
        paintTrain(m_painter, m_theme, owner,
                   entryPoint(departureOf(station)) + outward(side) * platformDistance,
                   270 - 90.0 * side);
    }
    m_painter.fillPath(badge, colours.fill);
    m_painter.strokePath(badge, QPen(Qt::white, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    drawCentredText(m_painter, centre, QString::number(station), drawingFont(19), colours.ink);
}

void BoardPainter::paintTrain(QPainter &painter, const Theme &theme, Seat owner, QPointF centre,
                              qreal angle)
{
    const OwnerColours colours = theme.owner(owner);
    painter.save();
    painter.translate(centre);
    painter.rotate(-angle);
    QPainterPath body({-15, -9});
    body.lineTo(8, -9);
    body.cubicTo(20, -9, 20, 9, 8, 9);
    body.lineTo(-15, 9);
    body.closeSubpath();
    painter.strokePath(body, QPen(theme.frame, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(body, colours.fill);
    painter.strokePath(body, QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.ink);
    painter.drawChord(QRectF(1, -5.5, 12, 11), -90 * 16, 180 * 16);
    painter.drawRect(QRectF(-2, -5, 5, 10));
    painter.drawRect(QRectF(-10, -5, 5, 10));
    painter.restore();
}

} // namespace metro
