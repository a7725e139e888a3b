#pragma once

#include "ui/common/theme.h"

class QPainter;

namespace metro {

/// A fancied plan of Paris over the playing area: blocks, boulevards, parks and the river.
void paintStreetPlan(QPainter &painter, const Theme &theme);

} // namespace metro
