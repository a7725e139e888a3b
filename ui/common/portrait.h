#pragma once

#include "core/game/setup.h"
#include "ui/common/theme.h"
#include <QIcon>

class QPainter;

namespace metro {

/// The face of the player in @p seat. People who have not chosen one all get different ones.
int faceAt(const Players &players, Seat seat);

/// Of somebody who is shown by themselves.
int faceOf(const Player &player);
int faceOf(Level level);

/// A portrait in a ring of @p colour with its emblem, or in a brass ring. For a widget's painter.
void paintMedallion(QPainter &painter, const Theme &theme, const QRect &rect, int face,
                    std::optional<Colour> colour = {});
/// A medallion as an icon that keeps its colours in a selected row.
QIcon portraitIcon(int face, int size, qreal pixelRatio);
QPixmap medallion(const Theme &theme, int size, qreal pixelRatio, int face,
                  std::optional<Colour> colour = {});

} // namespace metro
