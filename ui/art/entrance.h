#pragma once

#include <QRectF>

class QFont;
class QPainter;

namespace metro {

/// Fills @p area with an iron entrance before the roofs of Paris, at dusk or by night. The entrance
/// is centred and as tall as the area, unless that is too narrow for it. Only the family and weight
/// of @p signFont count. The painter's state is kept.
void paintEntrance(QPainter &painter, const QRectF &area, bool night, const QFont &signFont);

/// Fills @p area with bevelled tiles, twice as wide as high, laid from its top left corner.
void paintTiledWall(QPainter &painter, const QRectF &area, qreal tileHeight, bool night);

} // namespace metro
