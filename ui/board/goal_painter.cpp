#include "ui/board/goal_painter.h"

#include "ui/art/vector_path.h"
#include "ui/board/board_geometry.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"
#include "ui/common/star.h"

#include <QPainter>

namespace metro {

namespace {

/// From 0 at the start to 3 at the last star, which are evenly spaced whatever their values.
qreal stopsPassed(const StarTrack &track, int value)
{
    const int stars = starsFor(value, track.stars);
    if (stars == std::ssize(track.stars))
        return stars;
    const int from = stars == 0 ? std::min(track.start, value) : track.stars[stars - 1];
    return stars + qreal(value - from) / (track.stars[stars] - from);
}

} // namespace

std::vector<GoalFlag> flagsOf(const BoardPicture &picture)
{
    std::vector<GoalFlag> flags;
    if (!picture.goal)
        return flags;
    const JobGoal &goal = *picture.goal;
    const SquareSet seen = goal.sightsSeen(picture.board);
    for (const Square square : goal.sights)
        flags.push_back({geometry::rectOf(square).topLeft() + QPointF(8, 41),
                         BoardPicture::namedColours[0], seen.contains(square), square});
    for (std::size_t index = 0; index < goal.destinations.size(); ++index) {
        if (goal.isLost(picture.board, goal.lines[index]))
            continue;
        const Gate gate = departureOf(goal.destinations[index]);
        const QPointF buffer = geometry::exitPoint(squareOf(gate), sideOf(gate))
                               + geometry::outward(sideOf(gate)) * 22;
        flags.push_back({buffer + QPointF(-14, 18), BoardPicture::namedColours.at(index),
                         goal.valueOfLine(picture.board, goal.lines[index]) > 0});
    }
    return flags;
}

QRectF areaOf(const GoalFlag &flag)
{
    const QRectF cloth(flag.place + QPointF(-5, -39), QSizeF(40, 44));
    return flag.square ? cloth | geometry::rectOf(*flag.square) : cloth;
}

void paintFlag(QPainter &painter, const Theme &theme, const GoalFlag &flag)
{
    static const QPainterPath cloth = vectorPath("M0-41C12-46 24-36 37-41V-13C24-8 12-18 0-13Z");
    static const QPainterPath pole = vectorPath("M0 0V-42");
    static const QPainterPath tick = vectorPath("M10-27L16-21L28-33");
    const OwnerColours colours = theme.owner(flag.colour);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (flag.square && !flag.isReached) {
        painter.setPen(QPen(colours.fill, 3.5));
        painter.setBrush(withAlpha(colours.fill, 0.1F));
        painter.drawRoundedRect(geometry::rectOf(*flag.square).adjusted(3, 3, -3, -3), 8, 8);
    }
    painter.translate(flag.place);
    painter.scale(0.8, 0.8);
    for (const QPainterPath &part : {cloth, pole})
        painter.strokePath(part, QPen(Qt::white, 6.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(cloth, colours.fill);
    painter.strokePath(pole, QPen(Qt::black, 3, Qt::SolidLine, Qt::RoundCap));
    if (flag.isReached)
        painter.strokePath(tick,
                           QPen(colours.ink, 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    else
        painter.fillPath(emblemShape(flag.colour, {19, -27}, 7), colours.ink);
    painter.restore();
}

void paintStarTrack(QPainter &painter, const Theme &theme, const QRectF &area,
                    const StarTrack &track)
{
    const qreal size = 0.62 * area.height();
    const qreal left = area.left() + size / 4;
    const qreal stride =
        (area.right() - 0.7 * size - left) / static_cast<qreal>(track.stars.size());
    const qreal y = area.top() + 0.55 * size;
    const auto stroke = [&](qreal stops, const QColor &colour, qreal width) {
        painter.setPen(QPen(colour, width * size, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(left, y, left + stops * stride + 0.1, y));
    };
    const OwnerColours line = theme.owner(BoardPicture::countingColour);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    stroke(3, theme.mutedText, 0.32);
    stroke(3, theme.field, 0.26);
    stroke(stopsPassed(track, track.preview), blend(line.fill, theme.field, 0.4F), 0.26);
    stroke(stopsPassed(track, track.value), line.fill, 0.26);
    for (int stop = 1; const int value : track.stars) {
        const QPointF centre(left + stop++ * stride, y);
        painter.setPen(QPen(theme.mutedText, 1));
        painter.setBrush(theme.field);
        painter.drawEllipse(centre, size / 2, size / 2);
        paintStar(painter, theme, centre, 0.85 * size, track.value >= value);
        drawCentredText(painter, centre + QPointF(0, 0.8 * size), QString::number(value),
                        drawingFont(qRound(0.5 * size)), theme.text);
    }
    painter.restore();
}

} // namespace metro
