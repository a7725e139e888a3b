#include "ui/common/badges.h"

#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

namespace {

/// As a share of the height.
constexpr qreal badgeGap = 0.16;

QFont badgeFont(qreal height)
{
    return drawingFont(qRound(0.68 * height));
}

qreal widthOfBadge(qreal height, const QString &text)
{
    return std::max(height, QFontMetricsF(badgeFont(height)).horizontalAdvance(text) + height / 2);
}

} // namespace

qreal widthOfBadges(qreal height, const QStringList &texts)
{
    qreal width = 0;
    for (const QString &text : texts)
        width += widthOfBadge(height, text) + badgeGap * height;
    return width;
}

qreal paintBadges(QPainter &painter, const Theme &theme, const QRectF &area,
                  const QStringList &texts)
{
    QRectF plate = area;
    for (const QString &text : texts) {
        plate.setWidth(widthOfBadge(area.height(), text));
        painter.setPen(QPen(theme.brass, area.height() / 20));
        painter.setBrush(theme.frame);
        painter.drawRoundedRect(plate, area.height() / 4, area.height() / 4);
        drawCentredText(painter, plate.center(), text, badgeFont(area.height()), theme.brass);
        plate.moveLeft(plate.right() + badgeGap * area.height());
    }
    return plate.left() - area.left();
}

} // namespace metro
