#pragma once

#include "core/game/setup.h"
#include "ui/common/theme.h"
#include <QIcon>

class QPainter;

namespace metro {

/// The face of the player in @p seat. People who have not chosen one all get different ones.
int faceAt(const Players &players, Seat seat);

/// A portrait in a ring of @p colour with its emblem, or in a brass ring. For a widget's painter.
void paintMedallion(QPainter &painter, const Theme &theme, const QRect &rect, int face,
                    std::optional<Colour> colour = {});
/// For a list, which would tint the portrait of its chosen row.
QIcon portraitIcon(int face, int size, qreal pixelRatio);
QPixmap medallion(const Theme &theme, int size, qreal pixelRatio, int face,
                  std::optional<Colour> colour = {});

} // namespace metro
