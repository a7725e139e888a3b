#include "ui/art/drawing.h"
#include "ui/art/entrance.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace metro {

namespace {

struct Glaze {
    QRgb face;
    QRgb light;
    QRgb shade;
    QRgb grout;
};

void paintWallTile(QPainter &painter, const QRectF &tile, const Glaze &glaze, qreal age)
{
    const qreal bevel = tile.height() * 0.16;
    const QRectF face = tile.adjusted(bevel, bevel, -bevel, -bevel);
    const auto facet = [&](QRgb colour, const QPolygonF &corners) {
        painter.setBrush(QColor(colour));
        painter.drawPolygon(corners);
    };
    painter.fillRect(tile, QColor(art::towards(glaze.face, glaze.shade, 0.55)));
    facet(glaze.light, {tile.topLeft(), tile.topRight(), face.topRight(), face.topLeft()});
    facet(art::towards(glaze.face, glaze.light, 0.5),
          {tile.topLeft(), face.topLeft(), face.bottomLeft(), tile.bottomLeft()});
    facet(glaze.shade,
          {tile.bottomLeft(), face.bottomLeft(), face.bottomRight(), tile.bottomRight()});
    painter.fillRect(face, QColor(art::towards(glaze.face, glaze.shade, age)));
}

/// Four courses of four tiles, which repeat without a seam. @p height is in pixels.
QImage wallRepeat(int height, const Glaze &glaze)
{
    constexpr std::array ages{0, 2, 1, 0, 3, 0, 0, 1, 1, 0, 3, 2, 0, 1, 0, 2};
    QImage repeat(8 * height, 4 * height, QImage::Format_RGB32);
    repeat.fill(QColor(glaze.grout));
    QPainter painter(&repeat);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int joint = std::max(1, height / 24);
    for (int course = 0; course < 4; ++course) {
        for (int place = 0; place <= 4; ++place) {
            const QRectF tile((2 * place - course % 2) * height, course * height,
                              2 * height - joint, height - joint);
            paintWallTile(painter, tile, glaze, ages[course * 4 + place % 4] * 0.07);
        }
    }
    return repeat;
}

} // namespace

void paintTiledWall(QPainter &painter, const QRectF &area, qreal tileHeight, bool night)
{
    constexpr Glaze cream{0xeeece0, 0xfbfaf2, 0xd5d3c3, 0xc2c1b1};
    constexpr Glaze bottleGreen{0x16302c, 0x21413a, 0x0f2421, 0x0a1a18};
    // A wall has thousands of tiles, so a few are painted at the device's own scale and repeated.
    const qreal scale = painter.deviceTransform().map(QLineF(0, 0, 0, 1)).length();
    QBrush tiles(
        wallRepeat(std::clamp(qRound(tileHeight * scale), 4, 400), night ? bottleGreen : cream));
    tiles.setTransform(QTransform(1 / scale, 0, 0, 1 / scale, area.left(), area.top()));
    painter.fillRect(area, tiles);
}

} // namespace metro
