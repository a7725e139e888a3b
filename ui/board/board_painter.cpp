#include "ui/board/board_painter.h"

#include "ui/board/goal_painter.h"
#include "ui/board/line_painter.h"
#include "ui/board/station_painter.h"
#include "ui/board/table_painter.h"
#include "ui/board/tile_painter.h"

#include <QPainter>

namespace metro {

BoardPainter::BoardPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture)
    : m_painter(painter)
    , m_theme(theme)
    , m_picture(picture)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintAll()
{
    const Board &board = m_picture.board;
    paintTable(m_painter, m_theme);
    paintNetwork();
    for (const Station station : allStations)
        paintStation(m_painter, m_theme, station, m_picture.colourAt(station), board.line(station),
                     {.showsPoints = m_picture.showsPoints()});
    paintFlags();
}

void BoardPainter::paintFlags()
{
    for (const GoalFlag &flag : flagsOf(m_picture))
        paintFlag(m_painter, m_theme, flag);
}

void BoardPainter::paintNetwork()
{
    const Board &board = m_picture.board;
    for (const Square square : board.occupied())
        paintLaidTile(m_painter, m_theme, square, board.tileAt(square), m_picture.turns[square]);
    for (const bool finished : {true, false}) {
        for (const Station station : allStations) {
            if (m_picture.colourAt(station) && board.line(station).isFinished() == finished)
                paintLine(m_painter, m_theme, LineDrawing::of(m_picture, station));
        }
    }
}

} // namespace metro
