#pragma once

#include "ui/common/theme.h"

class QPainter;
class QPainterPath;

namespace metro {

/// It is 20 units across, round the origin.
const QPainterPath &starShape();
/// About @p size across. One that is not earned is only an outline.
void paintStar(QPainter &painter, const Theme &theme, QPointF centre, qreal size, bool isEarned);

} // namespace metro
