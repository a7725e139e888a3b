#pragma once

#include "core/progress/achievements.h"
#include "ui/common/theme.h"

class QPainter;

/// The ticket and the medals of the daily deal.

namespace metro {

/// A cardboard ticket of 1900 for @p date, as high as @p rect and at its left. Its hole is punched
/// once the day has been played.
void paintTicket(QPainter &painter, const Theme &theme, const QRectF &rect, QDate date,
                 bool isPunched);
inline constexpr qreal ticketAspect = 1.9;

/// On its ribbon, in a square. It bears one, two or three stars, so that colour is never needed.
void paintMedal(QPainter &painter, const QRectF &rect, Medal medal);
QPixmap medalPicture(int size, qreal pixelRatio, Medal medal);

} // namespace metro
