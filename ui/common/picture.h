#pragma once

#include <QPainter>
#include <QPixmap>

namespace metro {

/// What @p paint draws on a clear ground. It gets a painter and the area.
template <typename Paint>
QPixmap pictureOf(QSize size, qreal pixelRatio, const Paint &paint)
{
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, QRectF({}, size));
    return picture;
}

} // namespace metro
