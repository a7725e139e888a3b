#include "ui/board/line_painter.h"

#include "ui/board/board_geometry.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

using namespace geometry;

namespace {

constexpr qreal headDistance = 16;
constexpr qreal bufferDistance = 9;

struct Widths {
    qreal casing;
    qreal edge;
    qreal fill;
};

qreal headRadiusIn(const Theme &theme)
{
    return theme.isLargePrint ? 21 : 13;
}

Widths widthsOf(LineDrawing::Weight weight, const Theme &theme)
{
    if (theme.isLargePrint)
        return weight == LineDrawing::Weight::Finished ? Widths{20, 9, 6.5} : Widths{31, 19, 14};
    switch (weight) {
    case LineDrawing::Weight::Finished: return {13.5, 5.6, 3.4};
    case LineDrawing::Weight::Running: return {17, 12, 8.8};
    case LineDrawing::Weight::Lit: break;
    }
    return {20, 15.5, 10.5};
}

QPainterPath pathOf(const LineDrawing::Passage &part, qreal overhang)
{
    return passage(sideOf(part.gate), part.bend, overhang)
        .translated(rectOf(squareOf(part.gate)).topLeft());
}

QPainterPath beginningOf(const QPainterPath &path, qreal share)
{
    constexpr int steps = 12;
    QPainterPath part(path.pointAtPercent(0));
    for (int step = 1; step <= steps; ++step)
        part.lineTo(path.pointAtPercent(share * step / steps));
    return part;
}

QPainterPath stub(QPointF port, Side side, qreal reach)
{
    QPainterPath path(port);
    path.lineTo(port + outward(side) * reach);
    return path;
}

void paintHead(QPainter &painter, const Theme &theme, Colour colour, QPointF centre, int length)
{
    const qreal radius = headRadiusIn(theme);
    paintEmblem(painter, theme, colour, centre, radius);
    drawCentredText(painter, centre, QString::number(length),
                    drawingFont(qRound(radius * (length < 10 ? 1.48 : 1.25))),
                    theme.owner(colour).ink);
}

} // namespace

LineDrawing LineDrawing::ofStretch(const Board &board, const Route &route)
{
    LineDrawing drawing;
    drawing.weight = Weight::Lit;
    for (const Gate gate : route)
        drawing.passages.push_back({gate, board.tileAt(squareOf(gate)).bend(sideOf(gate))});
    return drawing;
}

LineDrawing LineDrawing::of(const BoardPicture &picture, Station station)
{
    LineDrawing drawing = ofStretch(picture.board, routeFrom(picture.board, departureOf(station)));
    drawing.colour = picture.colourAt(station);
    drawing.isFinished = picture.board.line(station).isFinished();
    drawing.weight =
        drawing.isFinished && !picture.boldFinishedLines ? Weight::Finished : Weight::Running;
    drawing.patterns = picture.patterns;
    return drawing;
}

LineDrawing LineDrawing::lit() const
{
    LineDrawing drawing = *this;
    drawing.weight = Weight::Lit;
    return drawing;
}

QList<QRectF> LineDrawing::areas() const
{
    QList<QRectF> areas;
    for (const Passage &part : passages) {
        const qreal margin = &part == &passages.front() || &part == &passages.back() ? 46 : 16;
        areas << pathOf(part, 0).boundingRect().adjusted(-margin, -margin, margin, margin);
    }
    return areas;
}

void paintLine(QPainter &painter, const Theme &theme, const LineDrawing &line)
{
    paintLine(painter, theme, line, line.length());
}

void paintLine(QPainter &painter, const Theme &theme, const LineDrawing &line, qreal passages)
{
    if (line.passages.empty())
        return;
    const Widths widths = widthsOf(line.weight, theme);
    OwnerColours colours = theme.owner(line.colour);
    // A finished black line is drawn solid, because thin and hollow it would look like bare rails.
    if (line.weight == LineDrawing::Weight::Finished && line.colour == Colour::Black)
        colours.fill = colours.edge;
    const QColor edge = line.weight == LineDrawing::Weight::Lit ? theme.text : colours.edge;
    const auto stroke = [&](const QPainterPath &path, const QColor &colour, qreal width) {
        painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    };
    const auto strokeStub = [&](const QPainterPath &path) {
        stroke(path, line.isFinished ? theme.onFrame : edge, widths.edge);
        stroke(path, colours.fill, widths.fill);
    };

    const LineDrawing::Passage &last = line.passages.back();
    const Side lastSide = turned(sideOf(last.gate), last.bend);
    const QPointF lastPort = exitPoint(squareOf(last.gate), lastSide);
    QPointF head = lastPort + outward(lastSide) * headDistance;
    if (line.colour) {
        const Gate first = line.passages.front().gate;
        strokeStub(stub(entryPoint(first), sideOf(first), line.isFinished ? 36 : 6));
        if (passages >= line.length())
            strokeStub(stub(lastPort, lastSide, bufferDistance));
    }

    // Passage by passage, so that a line passes over and under itself. Each layer reaches a little
    // further than the one below, or antialiasing would leave a seam.
    for (int index = 0; index < line.length() && index < passages; ++index) {
        const qreal share = passages - index;
        const auto shown = [&](qreal overhang) {
            const QPainterPath whole = pathOf(line.passages[index], overhang);
            return share < 1 ? beginningOf(whole, share) : whole;
        };
        stroke(shown(0), theme.tile, widths.casing);
        stroke(shown(2), edge, widths.edge);
        const QPainterPath fill = shown(4);
        stroke(fill, colours.fill, widths.fill);
        if (line.patterns && line.colour && line.weight != LineDrawing::Weight::Finished)
            painter.strokePath(fill, patternPen(theme, *line.colour, widths.fill));
        if (share <= 1 && passages < line.length())
            head = fill.currentPosition();
    }
    if (line.colour && passages > 0 && (!line.isFinished || passages < line.length()))
        paintHead(painter, theme, *line.colour, head, qCeil(passages));
}

} // namespace metro
