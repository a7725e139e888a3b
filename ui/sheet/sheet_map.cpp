#include "ui/sheet/sheet_map.h"

#include "ui/board/board_painter.h"
#include "ui/board/table_painter.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

namespace {

void paintBareMap(QPainter &painter, const Theme &theme, const BoardPicture &picture)
{
    using namespace geometry;
    paintPlayingArea(painter, theme);
    BoardPainter(painter, theme, picture).paintNetwork();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.text, 2));
    painter.drawRect(centralStation);
    for (const Station station : allStations) {
        const Gate departure = departureOf(station);
        const QPointF port = entryPoint(departure);
        const QPointF out = outward(sideOf(departure));
        if (const std::optional<Colour> owner = picture.colourAt(station))
            paintEmblem(painter, theme, *owner, port + out * 22, 14);
        drawCentredText(painter, port + out * 71, QString::number(station), drawingFont(50),
                        theme.text);
    }
    BoardPainter(painter, theme, picture).paintFlags();
}

} // namespace

BoardPicture paperPicture(const SavedGame &game)
{
    BoardPicture picture = BoardPicture::of(game.stateAtCursor().position(), game.movesOnBoard(),
                                            game.job, game.opening);
    picture.patterns = true;
    picture.boldFinishedLines = true;
    return picture;
}

void paintSheetMap(const SheetPen &pen, const QRectF &area, const BoardPicture &picture)
{
    QPainter &painter = pen.painter();
    painter.save();
    painter.setTransform(geometry::fitInto(geometry::frame, area), true);
    if (pen.isLarge())
        paintBareMap(painter, pen.theme(), picture);
    else
        BoardPainter(painter, pen.theme(), picture).paintAll();
    painter.restore();
}

} // namespace metro
