#pragma once

#include "ui/common/theme.h"

class QPainter;
class QPointF;

namespace metro {

/// All that never changes during a game: the iron frame, the plan and the central station.
void paintTable(QPainter &painter, const Theme &theme);
/// The grid and the central station alone.
void paintPlayingArea(QPainter &painter, const Theme &theme);
/// An amber bud on an iron stem 62 units long, leaning @p angle degrees clockwise. It stands on
/// the frame's colour.
void paintLamp(QPainter &painter, const Theme &theme, QPointF bud, qreal angle);

} // namespace metro
