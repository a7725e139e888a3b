#pragma once

#include "ui/common/theme.h"

class QPainter;

namespace metro {

/// All that never changes during a game: the iron frame, the plan and the central station.
void paintTable(QPainter &painter, const Theme &theme);
void paintCentralStation(QPainter &painter, const Theme &theme);

} // namespace metro
