#pragma once

#include "ui/common/theme.h"

class QLineF;
class QPainter;
class QRectF;

/// The ironwork of the score sheet.

namespace metro {

/// The width that a lamp takes at each end of the banner.
inline constexpr qreal bannerLampWidth = 96;

/// A panel of green iron between two lamps.
void paintBanner(QPainter &painter, const Theme &theme, const QRectF &rect);
/// Hangs from the banner, round the rest of the page.
void paintBorder(QPainter &painter, const Theme &theme, const QRectF &rect);
/// A level brass @p line that curls up at its right end.
void paintScrolledRule(QPainter &painter, const Theme &theme, const QLineF &line);

} // namespace metro
