#pragma once

#include "ui/common/theme.h"

#include <QFont>
#include <QIcon>
#include <QPainterPath>
#include <QPen>

/// What tells owners apart besides colour: a shape and a line pattern for each colour.
namespace metro {

/// Circle, square, diamond, hexagon, house or shield, of about equal weight.
QPainterPath emblemShape(Colour colour, QPointF centre, qreal radius);
void paintEmblem(QPainter &painter, const Theme &theme, Colour colour, QPointF centre,
                 qreal radius);
QIcon emblemIcon(const Theme &theme, Colour colour);

/// The inlay of a line that is @p width wide. Yellow has none.
QPen patternPen(const Theme &theme, Colour colour, qreal width);

} // namespace metro
