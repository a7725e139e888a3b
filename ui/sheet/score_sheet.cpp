#include "ui/sheet/score_sheet.h"

#include "core/text/highlights.h"
#include "ui/board/board_geometry.h"
#include "ui/board/score_chart.h"
#include "ui/common/fonts.h"
#include "ui/sheet/sheet_layout.h"
#include "ui/sheet/sheet_lines.h"
#include "ui/sheet/sheet_map.h"
#include "ui/sheet/sheet_ornament.h"
#include "ui/sheet/sheet_ranking.h"

#include <QLocale>
#include <QPagedPaintDevice>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace metro {

ScoreSheet::ScoreSheet(const SavedGame &game, QDate date, SheetStyle style)
    : m_players(game.setup.players)
    , m_date(date)
    , m_style(style)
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
    const SheetLayout layout =
        SheetLayout::of(painter.viewport().size(), m_style, position().playerCount());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(geometry::fitInto(layout.page, painter.viewport()));
    const SheetPen pen(painter, m_style);
    if (!pen.isLarge()) {
        paintBorder(painter, pen.theme(), layout.page);
        paintBanner(painter, pen.theme(), layout.header);
    }
    paintHeader(pen, layout.header);
    paintSheetMap(pen, layout.board, m_picture);
    SheetRanking(pen, m_players, position()).paint(layout.ranking);
    paintHighlights(pen, layout.highlights);
    if (!layout.chart.isEmpty())
        paintChart(pen, layout.chart);
    SheetLines(pen, m_players, position()).paint(layout.lines, layout.lineColumns);
    return painter.end();
}

void ScoreSheet::paintHeader(const SheetPen &pen, QRectF area) const
{
    const QString result = position().isOver() ? Narrator(m_players).headline(position())
                                               : tr("Game in progress: standings after %n tile(s)",
                                                    nullptr, position().tilesLaid());
    const QString facts = QLocale().toString(m_date, QLocale::LongFormat) + u" · "_s
                          + Narrator::variants(position().rules());
    if (pen.isLarge()) {
        pen.write(area.adjusted(0, 0, 0, -58), result, pen.display(46));
        area.setTop(area.bottom() - 58);
        pen.write(area, u"Metro · "_s + facts, pen.plain());
        return;
    }
    const Theme &theme = pen.theme();
    area.adjust(bannerLampWidth, 12, -bannerLampWidth, -12);
    const QRectF sign(area.left() + 6, area.center().y() - 38, 196, 76);
    pen.painter().setPen(QPen(theme.brass, 3));
    pen.painter().setBrush(theme.activeRow);
    pen.painter().drawRoundedRect(sign, 26, 26);
    drawCentredText(pen.painter(), sign.center(), u"Metro"_s, headingFont(52), theme.frame);
    area.setLeft(sign.right() + 18);
    // A name stays in the text face: the headings' has small capitals and few letters.
    pen.write(area.adjusted(0, 6, 0, -42), result,
              {drawingFont(38), theme.brass, Qt::AlignHCenter});
    area.setTop(area.bottom() - 42);
    pen.write(area, facts, {pen.plain().font, theme.onFrame, Qt::AlignHCenter});
}

void ScoreSheet::paintHighlights(const SheetPen &pen, const QRectF &area) const
{
    if (position().board().line(longestLine(position())).length == 0)
        return;
    const Highlights highlights(m_players, m_history);
    if (pen.isLarge()) {
        pen.write(area, highlights.longestLine(), pen.plain());
        return;
    }
    const QStringList sentences =
        position().isOver() ? highlights.sentences() : QStringList{highlights.longestLine()};
    const QRectF body = pen.heading(area, tr("Highlights")).adjusted(0, 4, 0, 0);
    // An empty line between them, where there is room.
    pen.write(body, sentences.join(body.height() > 190 ? u"\n\n"_s : u"\n"_s),
              pen.plain(Qt::AlignTop));
}

void ScoreSheet::paintChart(const SheetPen &pen, const QRectF &area) const
{
    std::vector<ScoreChart::Scores> scores;
    for (const Position &moment : m_history) {
        if (moment.hasDrawn())
            continue;
        scores.emplace_back();
        for (Seat seat = 0; seat < moment.playerCount(); ++seat)
            scores.back()[seat] = moment.score(seat);
    }
    ScoreChart(scores, position().seating(), pen.heading(area, tr("Scores, tile by tile")), 13)
        .paint(pen.painter(), pen.theme(), true);
}

} // namespace metro
