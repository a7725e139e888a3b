#pragma once

#include "ui/common/theme.h"

#include <QFont>
#include <QIcon>
#include <QPainterPath>
#include <QPen>

/// What tells owners apart besides colour: a shape and a line pattern for each seat.
namespace metro {

/// Circle, square, diamond, hexagon, house or shield, of about equal weight.
QPainterPath emblemShape(Seat seat, QPointF centre, qreal radius);
void paintEmblem(QPainter &painter, const Theme &theme, Seat seat, QPointF centre, qreal radius);
QIcon emblemIcon(const Theme &theme, Seat seat);

/// The inlay of a line that is @p width wide. Seat 0 has none.
QPen patternPen(const Theme &theme, Seat seat, qreal width);

/// The application's font at a size in the painter's own units.
QFont drawingFont(int size, QFont::Weight weight = QFont::Bold);
/// Centres one line of text on @p centre.
void drawCentredText(QPainter &painter, QPointF centre, const QString &text, const QFont &font,
                     const QColor &colour);

} // namespace metro
