#include "ui/board/station_painter.h"

#include "core/text/narrator.h"
#include "ui/art/vector_path.h"
#include "ui/board/board_geometry.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

using namespace geometry;

namespace {

void paintBuffer(QPainter &painter, const Theme &theme, Station station)
{
    const Side side = sideOf(departureOf(station));
    const QPointF arrival = exitPoint(squareOf(departureOf(station)), side);
    const QPointF buffer = arrival + outward(side) * 10;
    const QPointF across = outward(turned(side, 1));
    painter.setPen(QPen(theme.onFrame, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(buffer - across * 8, buffer + across * 8);
    drawCentredText(painter, arrival + outward(side) * 23, QString::number(station),
                    drawingFont(16, QFont::Medium), theme.onFrame);
}

void paintSign(QPainter &painter, const Theme &theme, Station station, std::optional<Colour> owner,
               const Line &line, const SignExtras &extras)
{
    const bool isRunning = owner && !line.isFinished();
    const OwnerColours colours = theme.owner(owner);
    // A running line has a bright sign, so Black's is white enamel with black letters.
    const bool isInverted = isRunning && owner == Colour::Black;
    const QColor enamel = isInverted ? colours.ink : colours.fill;
    const QColor letters = isInverted ? colours.fill : colours.ink;
    const QColor ink = isRunning ? letters : theme.onFrame;
    painter.setPen(extras.isLit ? QPen(theme.brass, 4)
                                : QPen(withAlpha(theme.onFrame, isRunning ? 1 : 0.4F), 1.6));
    painter.setBrush(isRunning ? enamel : theme.ground);
    painter.drawRoundedRect(QRectF(-46.5, -20, 93, 40), 6, 6);
    drawCentredText(painter, {0, owner ? -9.0 : 0}, Narrator::stationName(station),
                    drawingFont(17, isRunning ? QFont::Bold : QFont::Medium), ink);
    if (!owner)
        return;
    if (isRunning && extras.worth) {
        painter.fillPath(emblemShape(*owner, {-24, 10}, 5.5), ink);
        drawCentredText(painter, {7, 10}, u'≈' + QString::number(*extras.worth), drawingFont(17),
                        ink);
        return;
    }
    if (isRunning) {
        painter.fillPath(emblemShape(*owner, {0, 10}, 5.5), ink);
        painter.setPen(QPen(withAlpha(ink, 0.6F), 1.2));
        painter.drawLine(QLineF(-32, 10, -12, 10));
        painter.drawLine(QLineF(12, 10, 32, 10));
        return;
    }
    painter.setPen(QPen(withAlpha(theme.onFrame, 0.7F), 1));
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(QRectF(-31, 1.5, 62, 16.5), 8, 8);
    painter.fillPath(emblemShape(*owner, {-20, 9.7}, 4.6), colours.ink);
    drawCentredText(painter, {7, 9.7},
                    extras.showsPoints ? u'+' + QString::number(line.points())
                                       : QString::number(line.length),
                    drawingFont(17), colours.ink);
}

/// One plate with upright marks. A running line's is bright, with an arrow where the line sets off.
/// A finished line's is dark, with its points.
void paintLargeSign(QPainter &painter, const Theme &theme, Station station, Colour owner,
                    const Line &line, const SignExtras &extras)
{
    const Gate departure = departureOf(station);
    const QTransform toBoard = turnedAbout(tileRect.center(), sideOf(departure))
                               * QTransform::fromTranslate(rectOf(squareOf(departure)).x(),
                                                           rectOf(squareOf(departure)).y());
    const OwnerColours colours = theme.owner(owner);
    const bool isRunning = !line.isFinished();
    const bool isInverted = owner == Colour::Black;
    const QColor ink = !isRunning ? theme.onFrame : isInverted ? colours.fill : colours.ink;
    painter.setPen(extras.isLit ? QPen(theme.brass, 4) : QPen(Qt::NoPen));
    painter.setBrush(!isRunning ? theme.ground : isInverted ? colours.ink : colours.fill);
    painter.drawRoundedRect(toBoard.mapRect(QRectF(3, -43, 94, 40)), 6, 6);

    const QPointF beside = toBoard.map(QPointF(72, -23));
    if (!isRunning) {
        paintEmblem(painter, Theme::night(), owner, toBoard.map(QPointF(29, -23)), 11);
        drawCentredText(painter, beside,
                        QString::number(extras.showsPoints ? line.points() : line.length),
                        drawingFont(32), ink);
        return;
    }
    painter.fillPath(toBoard.map(vectorPath("M15-35H51L33.3-7Z")), ink);
    if (extras.worth)
        drawCentredText(painter, beside, u'≈' + QString::number(*extras.worth), drawingFont(22),
                        ink);
    else
        painter.fillPath(emblemShape(owner, beside, 11), ink);
}

} // namespace

void paintStation(QPainter &painter, const Theme &theme, Station station,
                  std::optional<Colour> owner, const Line &line, const SignExtras &extras)
{
    if (theme.isLargePrint) {
        if (owner)
            paintLargeSign(painter, theme, station, *owner, line, extras);
        return;
    }
    const Gate departure = departureOf(station);
    const Side side = sideOf(departure);
    paintBuffer(painter, theme, station);
    painter.save();
    painter.translate(signCentre(station));
    // No sign hangs upside down.
    painter.rotate(side == bottomSide ? 0 : 90 * side);
    paintSign(painter, theme, station, owner, line, extras);
    painter.restore();
    if (owner && !line.isFinished())
        paintTrain(painter, theme, *owner, entryPoint(departure) + outward(side) * platformDistance,
                   270 - 90.0 * side);
}

void paintTrain(QPainter &painter, const Theme &theme, Colour colour, QPointF centre, qreal angle)
{
    static const QPainterPath body =
        vectorPath("M-13-9.5H7C19-9.5 19 9.5 7 9.5H-13Q-16 9.5-16 6.5V-6.5Q-16-9.5-13-9.5Z");
    static const QPainterPath windows =
        vectorPath("M-12-7.4h4.4v3h-4.4zM-5.6-7.4h4.4v3h-4.4zM.8-7.4h4.4v3H.8z"
                   "M-12 4.4h4.4v3h-4.4zM-5.6 4.4h4.4v3h-4.4zM.8 4.4h4.4v3H.8z"
                   "M8-6C13-5 13 5 8 6Z");
    const OwnerColours colours = theme.owner(colour);
    const QColor lamplight(0xfff3c8);
    painter.save();
    painter.translate(centre);
    painter.rotate(-angle);
    painter.strokePath(body, QPen(theme.ground, 4.5));
    painter.fillPath(body, colours.fill);
    painter.strokePath(body, QPen(lamplight, 1.5));
    painter.fillPath(windows, colours.ink);
    painter.fillRect(QRectF(-12, -1.6, 17.2, 3.2), withAlpha(colours.ink, 0.4F));
    painter.setPen(Qt::NoPen);
    painter.setBrush(lamplight);
    painter.drawEllipse(QPointF(16, 0), 2.6, 2.6);
    painter.restore();
}

} // namespace metro
