#pragma once

#include <QRectF>

class QPainter;

namespace metro::art {

/// Paints the sky and the city over @p view, in units where the street is at y = 400, the tower's
/// tip at y = 30 and the middle at x = 0. What is seen at a place does not depend on @p view.
void paintSkyline(QPainter &painter, const QRectF &view, bool night);

} // namespace metro::art
