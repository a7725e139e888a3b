#pragma once

#include "ui/common/theme.h"

#include <QRectF>
#include <QStringList>

class QPainter;

namespace metro {

/// Small iron plates with a few brass letters each, as high as @p area and from its left. Returns
/// the width that they take, with a gap after each.
qreal paintBadges(QPainter &painter, const Theme &theme, const QRectF &area,
                  const QStringList &texts);
qreal widthOfBadges(qreal height, const QStringList &texts);

} // namespace metro
