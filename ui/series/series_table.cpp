#include "ui/series/series_table.h"

#include "core/text/series_text.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"
#include "ui/common/portrait.h"

#include <QPainter>

namespace metro {

namespace {

constexpr qreal playersHeight = 128;
constexpr qreal teamSignHeight = 36;

} // namespace

SeriesTable::SeriesTable(const Series &series)
    : m_players(series.setup.players)
    , m_totals(series.totals())
    , m_ranking(m_totals.ranking())
{
    using enum Row::Kind;
    std::array<int, maxPlayers> wins{};
    for (int game = 0; game < series.finishedGames(); ++game) {
        const Scoreboard board = series.scoresOf(game);
        m_rows.push_back({Game, SeriesText::gameName(game), board.scores, board.leaders()});
        for (const Seat winner : board.leaders())
            ++wins[winner];
    }
    const SeatSet leaders = series.games.empty() ? SeatSet() : m_totals.leaders();
    m_rows.push_back({Total, tr("Total"), m_totals.scores, teamSize() > 1 ? SeatSet() : leaders});
    if (std::ranges::max(m_totals.headStarts) > 0)
        m_rows.push_back({Remark, tr("Of which head start"), m_totals.headStarts});
    m_rows.push_back({Remark, tr("Games won"), wins});
    if (teamSize() > 1) {
        Row teams{TeamTotal, tr("Team total"), {}, leaders};
        for (const Seat player : m_ranking)
            teams.figures[player] = m_totals.teamScore(m_totals.seating.teamOf(player));
        m_rows.push_back(teams);
    }
}

int SeriesTable::teamSize() const
{
    return m_totals.seating.playerCount() / m_totals.seating.teamCount();
}

qreal SeriesTable::heightOf(const Row &row)
{
    if (row.kind == Row::Kind::Remark)
        return 30;
    return row.kind == Row::Kind::Game ? 38 : 54;
}

qreal SeriesTable::heightWanted() const
{
    qreal height = playersHeight + (teamSize() > 1 ? teamSignHeight : 0);
    for (const Row &row : m_rows)
        height += heightOf(row);
    return height;
}

std::vector<SeriesTable> SeriesTable::partsOf(qreal height, qreal underSums) const
{
    SeriesTable blank = *this;
    blank.m_rows.clear();
    std::vector<SeriesTable> parts{blank};
    for (auto row = m_rows.begin(); row != m_rows.end();) {
        const auto end = row->kind == Row::Kind::Game ? std::next(row) : m_rows.end();
        SeriesTable longer = parts.back();
        longer.m_rows.insert(longer.m_rows.end(), row, end);
        if (longer.heightWanted() + (end == m_rows.end() ? underSums : 0) > height
            && !parts.back().m_rows.empty()) {
            parts.push_back(blank);
        } else {
            parts.back() = longer;
            row = end;
        }
    }
    return parts;
}

QRectF SeriesTable::cellOf(const SheetPen &pen, const QRectF &strip, int place, int count) const
{
    const qreal titles = (pen.isLarge() ? 0.27 : 0.2) * strip.width();
    const qreal column = (strip.width() - titles) / static_cast<qreal>(m_ranking.size());
    return {strip.left() + titles + place * column, strip.top(), count * column, strip.height()};
}

void SeriesTable::paint(const SheetPen &pen, const QRectF &area) const
{
    const qreal scale = area.height() / heightWanted();
    QRectF strip(
        area.topLeft(),
        QSizeF(area.width(), scale * (playersHeight + (teamSize() > 1 ? teamSignHeight : 0))));
    paintPlayers(pen, strip);
    for (const Row &row : m_rows) {
        strip.moveTop(strip.bottom());
        strip.setHeight(scale * heightOf(row));
        paintRow(pen, strip, row);
    }
}

void SeriesTable::paintPlayers(const SheetPen &pen, QRectF strip) const
{
    QPainter &painter = pen.painter();
    const Theme &theme = pen.theme();
    if (teamSize() > 1) {
        QRectF signs = strip;
        signs.setHeight(strip.height() * teamSignHeight / (teamSignHeight + playersHeight));
        for (int place = 0; place < std::ssize(m_ranking); place += teamSize()) {
            const QRectF sign = cellOf(pen, signs, place, teamSize()).adjusted(6, 1, -6, -3);
            painter.setPen(QPen(theme.brass, 1.4));
            painter.setBrush(theme.frame);
            painter.drawRoundedRect(sign, 8, 8);
            pen.write(sign, Narrator(m_players).side(m_ranking[place]),
                      {pen.bold().font, theme.brass, Qt::AlignHCenter});
        }
        strip.setTop(signs.bottom());
    }
    for (int place = 0; place < std::ssize(m_ranking); ++place) {
        const Seat player = m_ranking[place];
        const QRectF cell = cellOf(pen, strip, place).adjusted(3, 4, -3, 0);
        const qreal size =
            std::min((pen.isLarge() ? 0.4 : 0.66) * cell.height(), 0.8 * cell.width());
        const QRectF circle(cell.center().x() - size / 2, cell.top(), size, size);
        const Colour colour = m_totals.seating.colourOf(player);
        if (pen.isLarge()) {
            paintEmblem(painter, theme, colour, circle.center(), 0.35 * size);
        } else {
            pen.paintFace(circle, faceAt(m_players, player));
            paintEmblem(painter, theme, colour, circle.topLeft() + QPointF(0.86, 0.86) * size,
                        0.14 * size);
        }
        pen.write(cell.adjusted(0, size + 2, 0, 0), Narrator(m_players).name(player),
                  {drawingFont(pen.size() + 3), theme.text, Qt::AlignHCenter});
    }
    pen.ruleUnder(strip, 1.4);
}

void SeriesTable::paintRow(const SheetPen &pen, const QRectF &strip, const Row &row) const
{
    const bool isSum = row.kind == Row::Kind::Total || row.kind == Row::Kind::TeamTotal;
    TextStyle title = row.kind == Row::Kind::Remark && !pen.isLarge() ? pen.minor() : pen.plain();
    TextStyle figures{drawingFont(title.font.pixelSize() + 3, QFont::Normal), title.colour,
                      Qt::AlignHCenter};
    if (isSum) {
        title = pen.display(pen.size() + 6);
        // The figure that decides the series is the largest.
        const bool decides = row.kind == Row::Kind::TeamTotal || teamSize() == 1;
        figures = pen.display(pen.size() + (decides ? 21 : 7), Qt::AlignHCenter);
        pen.ruleUnder(strip.translated(0, -strip.height()), 1);
    }
    pen.write({strip.topLeft() + QPointF(4, 0), cellOf(pen, strip, 0).bottomLeft()}, row.title,
              title);
    const int span = row.kind == Row::Kind::TeamTotal ? teamSize() : 1;
    for (int place = 0; place < std::ssize(m_ranking); place += span) {
        const Seat player = m_ranking[place];
        const QRectF cell = cellOf(pen, strip, place, span);
        TextStyle style = figures;
        if (row.best.contains(player)) {
            const qreal inset = std::max(6.0, (cell.width() - span * (isSum ? 130 : 90)) / 2);
            const qreal gap = 0.09 * cell.height();
            pen.painter().setPen(QPen(pen.theme().brass, 1));
            pen.painter().setBrush(pen.isLarge() ? QBrush() : pen.theme().activeRow);
            pen.painter().drawRoundedRect(cell.adjusted(inset, gap, -inset, -gap), 8, 8);
            style.font.setBold(true);
        }
        const bool isBlank = row.kind == Row::Kind::Remark && row.figures[player] == 0;
        pen.write(cell, isBlank ? QStringLiteral("–") : QString::number(row.figures[player]),
                  style);
    }
}

QString SeriesTable::inWords() const
{
    const Narrator narrator(m_players);
    QStringList sentences;
    for (const Row &row : m_rows) {
        const bool isOfTeams = row.kind == Row::Kind::TeamTotal;
        QStringList parts;
        for (const Seat player : m_ranking) {
            parts << (isOfTeams ? narrator.side(player) : narrator.name(player)) + u' '
                         + QString::number(row.figures[player]);
        }
        if (isOfTeams)
            parts.removeDuplicates();
        sentences << tr("%1: %2").arg(row.title, parts.join(QStringLiteral(", "))) + u'.';
    }
    return sentences.join(u' ');
}

} // namespace metro
