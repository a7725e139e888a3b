#include "ui/sheet/score_sheet.h"

#include "ui/board/score_chart.h"
#include "ui/board/tile_painter.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"

#include <QLocale>
#include <QPagedPaintDevice>
#include <QPainter>

namespace metro {

namespace {

/// The layout's own units. This shape fits inside the margins of both A4 and Letter.
constexpr QRectF page{0, 0, 1000, 1330};
constexpr QRectF boardArea{0, 150, 610, 610};
constexpr QRectF sideArea{635, 150, 365, 610};
constexpr QRectF chartArea{0, 775, 1000, 185};
constexpr QRectF linesArea{0, 975, 1000, 355};
constexpr qreal headingHeight = 30;

struct Ink {
    int size = 15;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
    QColor colour = Theme::day().text;
};

void write(QPainter &painter, const QRectF &rect, const QString &text, const Ink &ink)
{
    drawFittedText(painter, rect, text,
                   {drawingFont(ink.size, ink.weight), ink.colour, ink.alignment});
}

/// In grey, yellow needs a darker edge to stand out from unused track.
Theme mapTheme()
{
    Theme theme = Theme::day();
    theme.owners[0].edge = theme.owners[0].edge.darker(200);
    return theme;
}

void rule(QPainter &painter, const QRectF &above, qreal width)
{
    painter.setPen(QPen(Theme::day().text, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(above.bottomLeft(), above.bottomRight());
}

void heading(QPainter &painter, const QRectF &area, const QString &text)
{
    const QRectF line(area.topLeft(), QSizeF(area.width(), headingHeight - 4));
    write(painter, line, text, {17, QFont::Bold});
    rule(painter, line, 1.2);
}

} // namespace

ScoreSheet::ScoreSheet(const SavedGame &game, QDate date)
    : m_players(game.setup.players)
    , m_narrator(game.setup.players)
    , m_date(date)
    , m_history{game.initialState().position()}
{
    for (const Move &move : game.movesInForce()) {
        m_history.push_back(position());
        m_history.back().play(move);
    }
    m_picture = BoardPicture::of(position(), game.movesInForce());
    m_picture.patterns = true;
    m_picture.boldFinishedLines = true;
}

bool ScoreSheet::print(QPagedPaintDevice &device) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(geometry::fitInto(page, painter.viewport()));
    paintHeader(painter);
    paintBoard(painter);
    paintRanking(painter);
    paintLongestLine(painter);
    paintChart(painter);

    heading(painter, linesArea, tr("Lines: station, passages and points"));
    constexpr qreal gap = 18;
    const qreal stride = (linesArea.width() + gap) / position().playerCount();
    QRectF column = linesArea.adjusted(0, headingHeight, 0, 0);
    column.setWidth(stride - gap);
    for (const Seat seat : position().ranking()) {
        paintLinesOf(painter, seat, column);
        column.translate(stride, 0);
    }
    return painter.end();
}

void ScoreSheet::paintHeader(QPainter &painter) const
{
    const QColor muted = Theme::day().mutedText;
    paintTileBack(painter, Theme::day(), {0, 0, 62, 62});
    write(painter, {76, 0, 200, 62}, QStringLiteral("Metro"), {46, QFont::Bold});
    write(painter, {280, 4, 720, 28}, QLocale().toString(m_date, QLocale::LongFormat),
          {18, QFont::Normal, Qt::AlignRight});
    write(painter, {280, 32, 720, 26}, Narrator::variants(position().rules()),
          {15, QFont::Normal, Qt::AlignRight, muted});
    const QString result = position().isOver() ? m_narrator.headline(position())
                                               : tr("Game in progress: standings after %n tile(s)",
                                                    nullptr, position().tilesLaid());
    write(painter, {0, 76, 1000, 62}, result, {34, QFont::Bold});
}

void ScoreSheet::paintBoard(QPainter &painter) const
{
    painter.save();
    painter.setTransform(geometry::fitInto(geometry::frame, boardArea), true);
    BoardPainter(painter, mapTheme(), m_picture).paintAll();
    painter.restore();
}

void ScoreSheet::paintRanking(QPainter &painter) const
{
    const Theme theme = mapTheme();
    heading(painter, sideArea, position().isOver() ? tr("Final ranking") : tr("Standings"));
    QRectF row(sideArea.left(), sideArea.top() + headingHeight + 4, sideArea.width(), 72);
    for (const Seat seat : position().ranking()) {
        if (position().winners().contains(seat))
            painter.fillRect(row, theme.activeRow);
        const qreal left = row.left();
        write(painter, {left + 4, row.top(), 34, row.height()},
              tr("%1.").arg(position().place(seat)), {22, QFont::Bold});
        write(painter, {left + 40, row.top() + 2, 250, 44}, m_narrator.name(seat),
              {19, QFont::Bold});
        write(painter, row.adjusted(290, 0, -6, 0), QString::number(position().score(seat)),
              {30, QFont::Bold, Qt::AlignRight});

        // A piece of the player's line is the key to the map.
        QPainterPath sample({left + 50, row.top() + 56});
        sample.lineTo(left + 140, row.top() + 56);
        painter.strokePath(sample, QPen(theme.owner(position().seating().colourOf(seat)).edge, 8,
                                        Qt::SolidLine, Qt::FlatCap));
        painter.strokePath(sample, QPen(theme.owner(position().seating().colourOf(seat)).fill, 6,
                                        Qt::SolidLine, Qt::FlatCap));
        painter.strokePath(sample, patternPen(theme, position().seating().colourOf(seat), 6));
        paintEmblem(painter, theme, position().seating().colourOf(seat), sample.elementAt(0), 9);
        if (const std::optional<Level> level = m_players[seat].computer) {
            write(painter, {left + 150, row.top() + 45, 140, 22}, Narrator::levelName(*level),
                  {14, QFont::Normal, Qt::AlignLeft, theme.mutedText});
        }
        row.translate(0, row.height());
    }
}

void ScoreSheet::paintLongestLine(QPainter &painter) const
{
    int longest = 0;
    QStringList lines;
    for (const Station station : allStations) {
        const Seat owner = position().owner(station);
        const int length = position().board().line(station).length;
        if (owner == nobody || length < std::max(longest, 1))
            continue;
        if (length > std::exchange(longest, length))
            lines.clear();
        lines << tr("Line %1 (%2)").arg(QString::number(station), m_narrator.name(owner));
    }
    if (lines.isEmpty())
        return;
    const qreal top = sideArea.top() + headingHeight + 30 + 72 * position().playerCount();
    const QRectF area(sideArea.left(), top, sideArea.width(), 118);
    heading(painter, area, tr("Longest line"));
    write(painter, area.adjusted(0, headingHeight, 0, -52), Narrator::passages(longest),
          {24, QFont::Bold});
    write(painter, area.adjusted(0, 66, 0, 0), lines.join(QStringLiteral(", ")),
          {16, QFont::Normal, Qt::AlignTop});
}

void ScoreSheet::paintChart(QPainter &painter) const
{
    heading(painter, chartArea, tr("Scores, tile by tile"));
    std::vector<ScoreChart::Scores> scores;
    for (const Position &moment : m_history) {
        if (moment.hasDrawn())
            continue;
        scores.emplace_back();
        for (Seat seat = 0; seat < moment.playerCount(); ++seat)
            scores.back()[seat] = moment.score(seat);
    }
    ScoreChart(scores, position().seating(), chartArea.adjusted(0, headingHeight, 0, 0), 13)
        .paint(painter, mapTheme(), true);
}

void ScoreSheet::paintLinesOf(QPainter &painter, Seat seat, const QRectF &column) const
{
    const Theme &theme = Theme::day();
    const QRectF title(column.topLeft(), QSizeF(column.width(), 48));
    paintEmblem(painter, theme, position().seating().colourOf(seat),
                {title.left() + 10, title.center().y()}, 8);
    write(painter, title.adjusted(26, 0, 0, 0), m_narrator.name(seat), {15, QFont::Bold});

    // The sixteen lines of a duel stand in two blocks.
    const StationSet stations = stationsOf(seat, position().playerCount());
    const int blocks = stations.size() > 10 ? 2 : 1;
    const int rows = stations.size() / blocks;
    constexpr qreal blockGap = 16;
    const qreal rowHeight = std::min(30.0, (column.height() - title.height()) / (rows + 1.3));
    const qreal width = (column.width() - blockGap * (blocks - 1)) / blocks;
    int index = 0;
    for (const Station station : stations) {
        const int block = index / rows;
        const QRectF row(column.left() + block * (width + blockGap),
                         title.bottom() + index % rows * rowHeight, width, rowHeight);
        if (index++ % rows % 2 == 0)
            painter.fillRect(row, theme.card);
        const Line line = position().board().line(station);
        const QRectF cells = row.adjusted(6, 0, -6, 0);
        const QString doubled = line.end == LineEnd::AtCentre ? QStringLiteral(" × 2") : QString();
        write(painter, cells, tr("No. %1").arg(station),
              {13, QFont::Normal, Qt::AlignLeft, theme.mutedText});
        write(painter, cells.adjusted(cells.width() * 0.42, 0, 0, 0),
              QString::number(line.length) + doubled, {14});
        write(painter, cells,
              line.isFinished() ? QString::number(line.points()) : QStringLiteral("…"),
              {14, QFont::Bold, Qt::AlignRight});
    }

    const QRectF table(column.topLeft(),
                       QSizeF(column.width(), title.height() + rows * rowHeight + 2));
    rule(painter, table, 0.8);
    const QRectF total(table.left() + 6, table.bottom() + 2, table.width() - 12, rowHeight);
    write(painter, total, tr("Total"), {15, QFont::Bold});
    write(painter, total, QString::number(position().score(seat)),
          {15, QFont::Bold, Qt::AlignRight});
}

} // namespace metro
