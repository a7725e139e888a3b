#pragma once

#include <QRectF>

class QPainter;

namespace metro {

/// Faces 0 to 15 are the opponents, from the first stop to the last.
inline constexpr int characterFaceCount = 16;
/// Faces 16 to 27 are for people to choose from. Their numbers are stored, so they never change.
inline constexpr int personFaceCount = 12;

/// Fills @p circle with a medallion, without a ring. @p plain gives heavy outlines on white, for
/// high contrast. An unknown @p face gives an empty medallion. The painter's state is kept.
void paintPortrait(QPainter &painter, const QRectF &circle, int face, bool plain = false);

} // namespace metro
