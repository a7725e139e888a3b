#include "ui/sheet/score_sheet.h"

#include "core/text/highlights.h"
#include "ui/board/score_chart.h"
#include "ui/sheet/sheet_frame.h"
#include "ui/sheet/sheet_lines.h"
#include "ui/sheet/sheet_map.h"
#include "ui/sheet/sheet_ranking.h"

#include <QLocale>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace metro {

ScoreSheet::ScoreSheet(const SavedGame &game, QDate date, QString occasion, SheetStyle style)
    : m_setup(game.setup)
    , m_resigned(game.cursor == std::ssize(game.moves) ? game.events.resigned() : nobody)
    , m_date(date)
    , m_occasion(std::move(occasion))
    , m_style(style)
    , m_history{Position(game.setup.seating(), game.setup.rules)}
    , m_openingMoves(static_cast<int>(game.opening.size()))
    , m_picture(paperPicture(game))
{
    for (const Move &move : game.movesOnBoard()) {
        m_history.push_back(position());
        m_history.back().play(move);
    }
}

bool ScoreSheet::print(QPagedPaintDevice &device) const
{
    const auto paint = [this](const SheetPen &pen, const SheetLayout &layout) {
        paintHeader(pen, layout);
        paintSheetMap(pen, layout.board, m_picture);
        SheetRanking(pen, m_setup.players, position(), m_resigned).paint(layout.ranking);
        paintHighlights(pen, layout.highlights);
        if (!layout.chart.isEmpty())
            paintChart(pen, layout.chart);
        SheetLines(pen, m_setup.players, position()).paint(layout.lines, layout.lineColumns);
    };
    return printSheet(device, m_style, position().playerCount(), paint);
}

void ScoreSheet::paintHeader(const SheetPen &pen, const SheetLayout &layout) const
{
    const QString result =
        position().isOver() || m_resigned != nobody
            ? Narrator(m_setup.players).headline(position(), m_resigned)
            : tr("Game in progress: standings after %n tile(s)", nullptr, position().tilesLaid());
    QStringList facts{QLocale().toString(m_date, QLocale::LongFormat),
                      Narrator::variantsOf(m_setup)};
    if (!m_occasion.isEmpty())
        facts.prepend(m_occasion);
    if (m_setup.players.front().team)
        facts << Narrator::teamsNote();
    paintSheetFrame(pen, layout.page, layout.header, result, facts.join(u" · "_s));
}

void ScoreSheet::paintHighlights(const SheetPen &pen, const QRectF &area) const
{
    if (position().board().line(longestLine(position())).length == 0)
        return;
    const Highlights highlights(m_setup.players,
                                {m_history.begin() + m_openingMoves, m_history.end()});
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
