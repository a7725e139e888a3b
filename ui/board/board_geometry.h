#pragma once

#include "core/rules/route.h"

#include <QPainterPath>

/// Where things lie on the board, in scene units: a square is 100 wide and A1 starts at (0, 0).
namespace metro::geometry {

inline constexpr qreal squareSize = 100;
inline constexpr QRectF frame{-100, -100, 1000, 1000};
inline constexpr QRectF largePrintFrame{-46, -46, 892, 892};
inline constexpr QRectF playingArea{0, 0, 800, 800};
inline constexpr QRectF centralStation{300, 300, 200, 200};
inline constexpr QRectF tileRect{0, 0, squareSize, squareSize};

QRectF rectOf(Square square);
std::optional<Square> squareUnder(QPointF point);

/// The unit vector that points out of a square through @p side.
QPointF outward(Side side);
QPointF entryPoint(Gate gate);
QPointF exitPoint(Square square, Side side);
QPointF signCentre(Station station);
/// The part of the frame with the sign, the train and the buffer.
QRectF stationArea(Station station);
/// noStation if there is none.
Station stationUnder(QPointF point);

/// The track of one passage across the tile at tileRect. It starts and ends @p overhang outside.
QPainterPath passage(Side entry, int bend, qreal overhang = 0);
QPainterPath passage(const Board &board, Gate gate, qreal overhang = 0);
/// The entry gate of the track nearest to @p point, if that lies on a tile.
std::optional<Gate> trackUnder(const Board &board, QPointF point);
/// How far out from the board's edge a waiting train's middle is.
inline constexpr qreal platformDistance = 17;

/// Turns clockwise by @p quarters.
QTransform turnedAbout(QPointF centre, int quarters);
/// Maps @p source into the middle of @p target, as large as fits.
QTransform fitInto(const QRectF &source, const QRectF &target);

} // namespace metro::geometry
