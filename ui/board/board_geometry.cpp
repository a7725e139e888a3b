#include "ui/board/board_geometry.h"

#include <QLineF>
#include <QTransform>

namespace metro::geometry {

namespace {

constexpr qreal third = squareSize / 3;
constexpr qreal signDistance = 56;

QTransform turnedTo(Side side)
{
    return turnedAbout(tileRect.center(), side);
}

QRectF circle(QPointF centre, qreal radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// A little flatter than a quarter circle, since two of those would touch in the tile's middle.
void addWideCurve(QPainterPath &path)
{
    constexpr qreal handle = 0.44 * 2 * third;
    path.lineTo(third, 0);
    path.cubicTo(third, handle, squareSize - handle, 2 * third, squareSize, 2 * third);
}

} // namespace

QRectF rectOf(Square square)
{
    return tileRect.translated(columnOf(square) * squareSize, rowOf(square) * squareSize);
}

std::optional<Square> squareUnder(QPointF point)
{
    const auto row = static_cast<int>(std::floor(point.y() / squareSize));
    const auto column = static_cast<int>(std::floor(point.x() / squareSize));
    return isOnBoard(row, column) ? std::optional(squareAt(row, column)) : std::nullopt;
}

QPointF outward(Side side)
{
    constexpr std::array<QPointF, sideCount> vectors{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return vectors[side];
}

QPointF entryPoint(Gate gate)
{
    return rectOf(squareOf(gate)).topLeft() + turnedTo(sideOf(gate)).map(QPointF(third, 0));
}

QPointF exitPoint(Square square, Side side)
{
    return rectOf(square).topLeft() + turnedTo(side).map(QPointF(2 * third, 0));
}

QPointF signCentre(Station station)
{
    const Gate gate = departureOf(station);
    return rectOf(squareOf(gate)).center()
           + outward(sideOf(gate)) * (squareSize / 2 + signDistance);
}

QRectF stationArea(Station station)
{
    const Gate gate = departureOf(station);
    return turnedTo(sideOf(gate))
        .mapRect(QRectF(0, -signDistance - 23, squareSize, signDistance + 26))
        .translated(rectOf(squareOf(gate)).topLeft());
}

Station stationUnder(QPointF point)
{
    for (const Station station : allStations) {
        if (!playingArea.contains(point) && stationArea(station).contains(point))
            return station;
    }
    return noStation;
}

QPainterPath passage(Side entry, int bend, qreal overhang)
{
    QPainterPath path({third, -overhang});
    if (bend == 0)
        path.arcTo(circle({squareSize / 2, 0}, third / 2), 180, 180);
    else if (bend == 1)
        addWideCurve(path);
    else if (bend == 3)
        path.arcTo(circle({0, 0}, third), 0, -90);
    path.lineTo(exitPoint(0, bend) + outward(bend) * overhang);
    return turnedTo(entry).map(path);
}

QPainterPath passage(const Board &board, Gate gate, qreal overhang)
{
    const Square square = squareOf(gate);
    return passage(sideOf(gate), board.tileAt(square).bend(sideOf(gate)), overhang)
        .translated(rectOf(square).topLeft());
}

std::optional<Gate> trackUnder(const Board &board, QPointF point)
{
    const std::optional<Square> square = squareUnder(point);
    if (!square || !board.occupied().contains(*square))
        return std::nullopt;

    // Measuring along a curve is slow, so the points of each kind of track are worked out once.
    static const auto pointsOn = [] {
        constexpr int samples = 12;
        std::array<std::array<QPolygonF, sideCount>, sideCount> points;
        for (Side side = 0; side < sideCount; ++side) {
            for (int bend = 0; bend < sideCount; ++bend) {
                const QPainterPath path = passage(side, bend);
                for (int sample = 0; sample <= samples; ++sample)
                    points[side][bend] << path.pointAtPercent(qreal(sample) / samples);
            }
        }
        return points;
    }();

    const QPointF inTile = point - rectOf(*square).topLeft();
    Gate nearest = 0;
    qreal shortest = frame.width();
    for (Side side = 0; side < sideCount; ++side) {
        for (const QPointF &sample : pointsOn[side][board.tileAt(*square).bend(side)]) {
            if (const qreal distance = QLineF(inTile, sample).length(); distance < shortest) {
                shortest = distance;
                nearest = gateOf(*square, side);
            }
        }
    }
    return nearest;
}

QTransform turnedAbout(QPointF centre, int quarters)
{
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(90.0 * quarters)
        .translate(-centre.x(), -centre.y());
}

QTransform fitInto(const QRectF &source, const QRectF &target)
{
    const qreal scale =
        std::min(target.width() / source.width(), target.height() / source.height());
    return QTransform::fromTranslate(target.center().x(), target.center().y())
        .scale(scale, scale)
        .translate(-source.center().x(), -source.center().y());
}

} // namespace metro::geometry
