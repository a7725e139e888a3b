#include "ui/common/star.h"

#include "ui/art/vector_path.h"

#include <QPainter>

namespace metro {

const QPainterPath &starShape()
{
    static const QPainterPath star =
        vectorPath("M0-10L2.9-3.6 9.5-3.1 4.6 1.6 5.9 8.1 0 4.8-5.9 8.1-4.6 1.6-9.5-3.1-2.9-3.6Z");
    return star;
}

void paintStar(QPainter &painter, const Theme &theme, QPointF centre, qreal size, bool isEarned)
{
    const OwnerColours gold = theme.owner(Colour::Yellow);
    painter.setPen(
        QPen(isEarned ? gold.edge : blend(theme.text, theme.card, 0.4F), std::max(1.0, size / 32)));
    painter.setBrush(isEarned ? QBrush(gold.fill) : QBrush());
    painter.drawPath(QTransform::fromTranslate(centre.x(), centre.y())
                         .scale(size / 21, size / 21)
                         .map(starShape()));
}

} // namespace metro
