#include "ui/common/portrait.h"

#include "core/engine/ladder.h"
#include "ui/art/portraits.h"
#include "ui/common/emblem.h"

#include "core/progress/person.h"
#include <QPainter>
#include <QPixmapCache>

namespace metro {

static_assert(characterFaceCount == stopCount, "Each opponent needs a face");
static_assert(personFaceCount == portraitCount, "Each portrait needs a face");

namespace {

/// An older level borrows the face of the stop nearest in strength that nobody else has.
int computerFaceAt(const Players &players, Seat seat)
{
    if (const int own = stopNumber(*players[seat].computer))
        return own - 1;
    IndexSet taken;
    for (const Player &player : players) {
        if (player.computer)
            taken.insert(stopNumber(*player.computer));
    }
    int stop = 0;
    for (Seat other = 0; other <= seat; ++other) {
        const std::optional<Level> level = players[other].computer;
        if (!level || stopNumber(*level) > 0)
            continue;
        stop = stopNumber(std::ranges::min(allStops, {}, [&](Level candidate) {
            return std::pair(taken.contains(stopNumber(candidate)),
                             std::abs(eloOf(candidate) - eloOf(*level)));
        }));
        taken.insert(stop);
    }
    return stop - 1;
}

} // namespace

int faceAt(const Players &players, Seat seat)
{
    return players[seat].computer ? computerFaceAt(players, seat)
                                  : characterFaceCount + portraitAt(players, seat);
}

int faceOf(const Player &player)
{
    return faceAt({player}, 0);
}

int faceOf(Level level)
{
    return faceOf(Player{{}, level});
}

QIcon portraitIcon(int face, int size, qreal pixelRatio)
{
    const QPixmap picture = medallion(Theme::current(), size, pixelRatio, face);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QPixmap medallion(const Theme &theme, int size, qreal pixelRatio, int face,
                  std::optional<Colour> colour)
{
    const QString key =
        QString::asprintf("medallion %x %d %g %d %d", theme.field.rgb(), size, pixelRatio, face,
                          colour ? static_cast<int>(*colour) : -1);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap) || size <= 0)
        return pixmap;
    pixmap = QPixmap(QSize(size, size) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / 100.0, size / 100.0);
    const QRectF circle(5, 5, 90, 90);
    paintPortrait(painter, circle, face, theme.isPlain);
    painter.setPen(QPen(colour ? theme.owner(colour).edge : theme.brass.darker(150), 7.5));
    painter.drawEllipse(circle);
    painter.setPen(QPen(colour ? theme.owner(colour).fill : theme.brass, 5));
    painter.drawEllipse(circle);
    if (colour) {
        painter.strokePath(emblemShape(*colour, {81, 81}, 13),
                           QPen(theme.card, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintEmblem(painter, theme, *colour, {81, 81}, 13);
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

void paintMedallion(QPainter &painter, const Theme &theme, const QRect &rect, int face,
                    std::optional<Colour> colour)
{
    painter.drawPixmap(
        rect.topLeft(),
        medallion(theme, rect.height(), painter.device()->devicePixelRatio(), face, colour));
}

} // namespace metro
