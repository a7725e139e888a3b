#include "ui/series/series_sheet.h"

#include "core/text/series_text.h"
#include "ui/series/series_table.h"
#include "ui/sheet/sheet_frame.h"
#include "ui/sheet/sheet_map.h"

#include <QPainter>

#include <QPagedPaintDevice>
#include <numeric>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr qreal sectionGap = 24;
constexpr qreal headingHeight = 50;

qreal rowStretch(const SheetPen &pen)
{
    return pen.isLarge() ? 1.4 : 1.1;
}

qreal highlightsHeight(const SheetPen &pen, const Series &series)
{
    return (pen.isLarge() ? 190 : 100) * (Standings::of(series).isByPlacePoints ? 1.8 : 1);
}

} // namespace

SeriesSheet::SeriesSheet(Series series, SheetStyle style)
    : m_series(std::move(series))
    , m_style(style)
{
}

bool SeriesSheet::print(QPagedPaintDevice &device) const
{
    const SeriesText text(m_series);
    QStringList facts{text.dates(), text.progress(), Narrator::variantsOf(m_series.setup)};
    if (m_series.setup.players.front().team)
        facts << Narrator::teamsNote();
    const auto paint = [&](const SheetPen &pen, const SheetLayout &layout) {
        const QRectF header(0, 0, layout.page.width(), 132);
        const qreal border = pen.isLarge() ? 0 : 36;
        QRectF area = layout.page.adjusted(border, header.bottom() + 22, -border, -border);
        QRectF boards;
        if (!pen.isLarge() && area.width() > area.height()) {
            boards = area.adjusted(0.56 * area.width() + sectionGap, 0, 0, 0);
            area.setRight(boards.left() - sectionGap);
        }

        std::vector<SeriesTable> parts;
        for (const SeriesTable &table : SeriesTable::of(m_series)) {
            std::ranges::copy(
                table.partsOf((area.height() - headingHeight) / rowStretch(pen),
                              (sectionGap + highlightsHeight(pen, m_series)) / rowStretch(pen)),
                std::back_inserter(parts));
        }
        QRectF rest;
        for (std::size_t page = 0; page < parts.size(); ++page) {
            QStringList line = facts;
            if (parts.size() > 1)
                line << tr("Page %1 of %2").arg(page + 1).arg(parts.size());
            if (page > 0)
                device.newPage();
            paintSheetFrame(pen, layout.page, header, text.headline(), line.join(u" · "_s));
            rest = paintTable(pen, area, parts[page]);
        }
        paintRest(pen, rest, boards);
    };
    return printSheet(device, m_style, m_series.games.back().save.playerCount(), paint);
}

QRectF SeriesSheet::paintTable(const SheetPen &pen, const QRectF &area,
                               const SeriesTable &table) const
{
    pen.heading(area, m_series.isOver() ? tr("Final ranking") : tr("Standings"));
    // One row of boards leaves room for a larger table.
    const bool isUpright = area.height() > area.width() + 100;
    const qreal zoom = !pen.isLarge() && isUpright && m_series.finishedGames() == 3
                               && !Standings::of(m_series).isByPlacePoints
                           ? 1.35
                           : 1;
    const QRectF part(area.left(), area.top() + headingHeight, area.width(),
                      table.heightWanted() * zoom * rowStretch(pen));
    pen.painter().save();
    pen.painter().scale(zoom, zoom);
    table.paint(pen, {part.topLeft() / zoom, part.size() / zoom});
    pen.painter().restore();
    return {part.bottomLeft() + QPointF(0, sectionGap), area.bottomRight()};
}

void SeriesSheet::paintRest(const SheetPen &pen, const QRectF &area, QRectF boards) const
{
    constexpr qreal leastBoard = 240;
    const SeriesText text(m_series);
    const QRectF part(area.topLeft(), QSizeF(area.width(), highlightsHeight(pen, m_series)));
    pen.write(pen.heading(part, tr("Highlights")), text.highlights(), pen.plain());
    if (boards.isEmpty())
        boards = QRectF(part.bottomLeft() + QPointF(0, sectionGap / 2), area.bottomRight());
    if (!pen.isLarge() && boards.height() >= leastBoard)
        paintBoards(pen, boards);
}

void SeriesSheet::paintBoards(const SheetPen &pen, const QRectF &area) const
{
    constexpr int mostBoards = 6;
    constexpr qreal caption = 28;
    constexpr qreal gap = 14;
    std::vector<int> games(m_series.finishedGames());
    std::iota(games.begin(), games.end(), 0);
    if (games.size() > mostBoards)
        games = {SeriesText(m_series).gameOfLongestLine()};
    const auto count = static_cast<int>(games.size());
    const QRectF room = pen.heading(area, tr("The networks")).adjusted(0, 8, 0, 0);

    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto sideFor = [&](int columns) {
        return std::min((room.width() + gap) / columns - gap,
                        room.height() / rowsFor(columns) - caption);
    };
    int columns = 1;
    for (int other = 2; other <= count; ++other)
        columns = sideFor(other) > sideFor(columns) ? other : columns;
    const qreal side = sideFor(columns);
    const qreal top = room.center().y() - rowsFor(columns) * (side + caption) / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, count - row * columns);
        const QRectF board(room.center().x() + (index % columns - inRow / 2.0) * (side + gap)
                               + gap / 2,
                           top + row * (side + caption), side, side);
        const SavedGame game = m_series.games[games[index]].save.atFurthest();
        const Position end = game.stateAtCursor().position();
        paintSheetMap(pen, board, paperPicture(game));
        pen.write({board.bottomLeft(), QSizeF(side, caption - 2)},
                  SeriesText::gameName(games[index]) + u" · "_s
                      + Narrator(game.setup.players).headline(end),
                  pen.minor(Qt::AlignHCenter));
    }
}

} // namespace metro
