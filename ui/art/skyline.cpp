#include "ui/art/skyline.h"

#include "ui/art/drawing.h"
#include "ui/art/monuments.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace metro::art {

namespace {

struct Hour {
    /// From the zenith down to the horizon.
    std::array<QRgb, 4> sky;
    QRgb cloud;
    QRgb distance;
    QRgb roof;
    QRgb wall;
    /// The percentage of windows that are lit.
    int lit;
};

constexpr Hour atDusk{
    {0x143a44, 0x34706c, 0xb0ac7c, 0xf6b868}, 0xf8cf94, 0x4d6f66, 0x14302f, 0x1f413b, 24};
constexpr Hour atNight{
    {0x070f20, 0x0f2440, 0x1f4458, 0x4a6668}, 0x6f93a8, 0x142c3c, 0x07141b, 0x0d2127, 38};

/// A number below @p limit that looks random, and is the same for the same arguments.
int scatter(int first, int second, int limit)
{
    quint32 bits =
        static_cast<quint32>(first) * 0x9e3779b1U + static_cast<quint32>(second) * 0x85ebca6bU + 7;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
    return static_cast<int>((bits >> 8) % limit);
}

/// Calls @p paint with the number and left edge of each strip of @p width that is in or near view.
template <typename Paint>
void forEachStrip(const QRectF &view, qreal width, Paint paint)
{
    for (int strip = static_cast<int>(std::floor(view.left() / width)) - 1;
         strip * width < view.right(); ++strip)
        paint(strip, strip * width);
}

void paintSky(QPainter &painter, const QRectF &view, const Hour &hour, bool night)
{
    QLinearGradient sky(0, 0, 0, 310);
    sky.setStops({{0, hour.sky[0]}, {0.42, hour.sky[1]}, {0.78, hour.sky[2]}, {1, hour.sky[3]}});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(view, sky);
    painter.setRenderHint(QPainter::Antialiasing);

    forEachStrip(view, night ? 19 : 60, [&](int star, qreal x) {
        const qreal y = 8 + scatter(star, 1, night ? 200 : 80);
        painter.fillPath(disc(x + scatter(star, 2, 19), y, 0.7 + scatter(star, 3, 10) / 10.0),
                         translucent(white, static_cast<int>((night ? 230 : 150) - y)));
    });
    const Figure cloud =
        "M0 0H250c0-8-18-11-34-9c-6-13-34-15-48-7c-12-17-56-17-68 1c-16-6-34-2-38 7Q20-9 0 0Z"
        "M110 13H330q-30-9-70-7q-80-4-150 7Z";
    forEachStrip(view, 430, [&](int number, qreal x) {
        painter.fillPath(
            cloud.path.translated(x + scatter(number, 4, 90), 115 + scatter(number, 5, 100)),
            translucent(hour.cloud, night ? 26 : 52));
    });
}

void paintMoon(QPainter &painter)
{
    painter.fillPath(disc(-430, 85, 26), QColor(0x142a46));
    paintGlow(painter, {-430, 84}, 75, translucent(0xcfe0e8, 60));
    painter.fillPath(Figure("M-432 58a27 27 0 1 0 26 39a24 24 0 0 1-26-39Z").path,
                     QColor(0xf8ecc4));
}

void paintBalloon(QPainter &painter)
{
    Drawing balloon;
    balloon.line(0x14302f, 0.9, both("M9 30L4 44"));
    balloon.patch(0xc8583c, symmetric("M0-26C30-26 36 10 8 32H0"));
    balloon.patch(0xf1d08f, symmetric("M0-26C18-26 21 10 5 32H0"));
    balloon.patch(0xc8583c, symmetric("M0-26C7-26 8 10 2 32H0"));
    balloon.line(0x14302f, 1.4, "M-23 9Q0 15 23 9M-8 32H8");
    balloon.patch(0x14302f, "M-6 43H6L5 51H-5Z");
    painter.save();
    painter.translate(-420, 92);
    balloon.paint(painter, 0, false);
    painter.restore();
}

void paintFarRoofs(QPainter &painter, const QRectF &view, const QColor &haze)
{
    const Figure roof = "M0 40V12L6 2H12V-5H17V2H40L46 12V40Z";
    forEachStrip(view, 43, [&](int house, qreal x) {
        painter.fillPath(roof.path.translated(x, 280 + scatter(house, 6, 20)), haze);
    });
}

void paintHouse(QPainter &painter, int house, const QRectF &front, const Hour &hour)
{
    const QColor roof(hour.roof);
    const QTransform atEaves = QTransform::fromTranslate(front.left(), front.top());
    static const Figure mansard = "M0 1L8-21L44-27L80-21L88 1Z";
    static const Figure dome =
        "M0 1L6-14H20C22-32 36-38 42-39L44-52L46-39C52-38 66-32 68-14H82L88 1Z";
    static const Figure chimney = "M0-14V-33H2V-39H5V-33H7V-40H10V-33H12V-38H15V-33H17V-14Z";
    painter.fillPath(atEaves.map(chimney.path).translated(scatter(house, 8, 2) * 55 + 8, 0), roof);
    painter.fillPath(atEaves.map(scatter(house, 9, 6) == 0 ? dome.path : mansard.path), roof);
    // Walls are sharper and much quicker without antialiasing. They overlap, so that no sky shows
    // between them.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(front.adjusted(0, 0, 2, 0),
                     QColor(towards(hour.wall, hour.roof, scatter(house, 10, 4) * 0.18)));
    for (int floor = -1; floor * 22 + 6 < front.height(); ++floor) {
        const qreal y = front.top() + (floor < 0 ? -13 : floor * 22 + 6);
        for (int bay = 0; bay < 4; ++bay) {
            const int chance = scatter(house, 20 + floor * 4 + bay, 100);
            const QRgb dark = floor < 0 ? hour.wall : hour.roof;
            painter.fillRect(
                QRectF(front.left() + 14 + bay * 18, y, 6.5, floor < 0 ? 8 : 12),
                QColor(chance < hour.lit ? towards(amber, dark, chance % 4 * 0.16) : dark));
        }
        if (floor >= 0)
            painter.fillRect(QRectF(front.left(), y + 12, front.width(), 1.5), roof);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintSkyline(QPainter &painter, const QRectF &view, bool night)
{
    const Hour &hour = night ? atNight : atDusk;
    paintSky(painter, view, hour, night);
    if (night)
        paintMoon(painter);
    else
        paintBalloon(painter);
    paintMonuments(painter, hour.distance);
    paintFarRoofs(painter, view, hour.distance);
    paintTower(painter, towards(hour.roof, hour.distance, 0.25), night);
    forEachStrip(view, 88, [&](int house, qreal x) {
        const qreal eaves = 308 + scatter(house, 7, 26);
        // The entrance stands on an open square.
        if (std::abs(x + 44) > 264)
            paintHouse(painter, house, QRectF(x, eaves, 88, 400 - eaves), hour);
    });
}

} // namespace metro::art
