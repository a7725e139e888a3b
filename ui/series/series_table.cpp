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

QString textOf(std::optional<int> figure)
{
    return figure ? QString::number(*figure) : QStringLiteral("–");
}

} // namespace

std::vector<SeriesTable> SeriesTable::of(const Series &series)
{
    const Standings standings = Standings::of(series);
    const auto entrants = static_cast<int>(standings.entrants.size());
    const int tableCount = (entrants + maxPlayers - 1) / maxPlayers;
    const int each = (entrants + tableCount - 1) / tableCount;
    std::vector<SeriesTable> tables;
    for (int first = 0; first < entrants; first += each)
        tables.push_back({standings, first, std::min(each, entrants - first)});
    return tables;
}

SeriesTable::SeriesTable(const Standings &standings, int first, int count)
    : m_players(standings.players())
    , m_first(first)
    , m_count(count)
    , m_teamSize(standings.teamSize)
{
    using enum Row::Kind;
    using Entrant = Standings::Entrant;
    using Result = Standings::Result;
    const auto add = [&](Row::Kind kind, const QString &title, const auto &figureOf,
                         const std::function<bool(const Entrant &)> &isBest = {}) {
        Row row{kind, title};
        for (int column = 0; column < count; ++column) {
            row.figures.emplace_back(figureOf(standings.entrants[first + column]));
            if (isBest && isBest(standings.entrants[first + column]))
                row.best.insert(column);
        }
        m_rows.push_back(row);
    };
    const auto gameCount = static_cast<int>(standings.entrants.front().results.size());
    for (int game = 0; game < gameCount; ++game) {
        add(
            Game, SeriesText::gameName(game),
            [game](const Entrant &one) {
                return one.results[game] ? std::optional(one.results[game]->score) : std::nullopt;
            },
            [game](const Entrant &one) { return one.results[game] && one.results[game]->won; });
        if (standings.isByPlacePoints) {
            add(GameRemark, tr("Place points"), [game](const Entrant &one) {
                return one.results[game] ? one.results[game]->placePoints
                                         : Standings::averagePlacePoints;
            });
        }
    }
    const auto leads = [gameCount](const Entrant &one) { return gameCount > 0 && one.place == 1; };
    const auto deciding = [](const Entrant &one) { return one.figure; };
    const auto unlessZero = [](int figure) {
        return figure > 0 ? std::optional(figure) : std::nullopt;
    };
    if (m_teamSize > 1)
        add(Total, tr("Total"), [](const Entrant &one) { return one.sumOf(&Result::score); });
    else
        add(Total, standings.isByPlacePoints ? tr("Place points") : tr("Total"), deciding, leads);
    if (std::ranges::any_of(standings.entrants,
                            [](const Entrant &one) { return one.sumOf(&Result::headStart) > 0; }))
        add(Remark,
            standings.isByPlacePoints ? tr("Head starts in all") : tr("Of which head start"),
            [&](const Entrant &one) { return unlessZero(one.sumOf(&Result::headStart)); });
    add(Remark, tr("Games won"), [&](const Entrant &one) { return unlessZero(one.wins()); });
    if (m_teamSize > 1)
        add(TeamTotal, tr("Team total"), deciding, leads);
}

qreal SeriesTable::heightOf(const Row &row)
{
    if (row.isRemark())
        return 30;
    return row.kind == Row::Kind::Game ? 38 : 54;
}

qreal SeriesTable::heightWanted() const
{
    qreal height = playersHeight + (m_teamSize > 1 ? teamSignHeight : 0);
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
        // A game stays with its place points.
        const auto end =
            row->kind == Row::Kind::Game
                ? std::find_if(std::next(row), m_rows.end(),
                               [](const Row &later) { return later.kind != Row::Kind::GameRemark; })
                : m_rows.end();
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
    const qreal column = (strip.width() - titles) / m_count;
    return {strip.left() + titles + place * column, strip.top(), count * column, strip.height()};
}

void SeriesTable::paint(const SheetPen &pen, const QRectF &area) const
{
    const qreal scale = area.height() / heightWanted();
    QRectF strip(
        area.topLeft(),
        QSizeF(area.width(), scale * (playersHeight + (m_teamSize > 1 ? teamSignHeight : 0))));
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
    if (m_teamSize > 1) {
        QRectF signs = strip;
        signs.setHeight(strip.height() * teamSignHeight / (teamSignHeight + playersHeight));
        for (int place = 0; place < m_count; place += m_teamSize) {
            const QRectF sign = cellOf(pen, signs, place, m_teamSize).adjusted(6, 1, -6, -3);
            painter.setPen(QPen(theme.brass, 1.4));
            painter.setBrush(theme.frame);
            painter.drawRoundedRect(sign, 8, 8);
            pen.write(sign, Narrator(m_players).side(m_first + place),
                      {pen.bold().font, theme.brass, Qt::AlignHCenter});
        }
        strip.setTop(signs.bottom());
    }
    for (int place = 0; place < m_count; ++place) {
        const Seat player = m_first + place;
        const QRectF cell = cellOf(pen, strip, place).adjusted(3, 4, -3, 0);
        const qreal size =
            std::min((pen.isLarge() ? 0.4 : 0.66) * cell.height(), 0.8 * cell.width());
        const QRectF circle(cell.center().x() - size / 2, cell.top(), size, size);
        const Colour colour = m_players[player].colour.value_or(Colour::Yellow);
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
    TextStyle title = row.isRemark() && !pen.isLarge() ? pen.minor() : pen.plain();
    TextStyle figures{drawingFont(title.font.pixelSize() + 3, QFont::Normal), title.colour,
                      Qt::AlignHCenter};
    if (isSum) {
        title = pen.display(pen.size() + 6);
        // The figure that decides the series is the largest.
        const bool decides = row.kind == Row::Kind::TeamTotal || m_teamSize == 1;
        figures = pen.display(pen.size() + (decides ? 21 : 7), Qt::AlignHCenter);
        pen.ruleUnder(strip.translated(0, -strip.height()), 1);
    }
    pen.write({strip.topLeft() + QPointF(4, 0), cellOf(pen, strip, 0).bottomLeft()}, row.title,
              title);
    const int span = row.kind == Row::Kind::TeamTotal ? m_teamSize : 1;
    for (int place = 0; place < m_count; place += span) {
        const QRectF cell = cellOf(pen, strip, place, span);
        TextStyle style = figures;
        if (row.best.contains(place)) {
            const qreal inset = std::max(6.0, (cell.width() - span * (isSum ? 130 : 90)) / 2);
            const qreal gap = 0.09 * cell.height();
            pen.painter().setPen(QPen(pen.theme().brass, 1));
            pen.painter().setBrush(pen.isLarge() ? QBrush() : pen.theme().activeRow);
            pen.painter().drawRoundedRect(cell.adjusted(inset, gap, -inset, -gap), 8, 8);
            style.font.setBold(true);
        }
        pen.write(cell, textOf(row.figures[place]), style);
    }
}

QString SeriesTable::inWords() const
{
    const Narrator narrator(m_players);
    QStringList sentences;
    for (const Row &row : m_rows) {
        const bool isOfTeams = row.kind == Row::Kind::TeamTotal;
        QStringList parts;
        for (Seat player = m_first; player < m_first + m_count; ++player) {
            parts << (isOfTeams ? narrator.side(player) : narrator.name(player)) + u' '
                         + textOf(row.figures[player - m_first]);
        }
        if (isOfTeams)
            parts.removeDuplicates();
        sentences << tr("%1: %2").arg(row.title, parts.join(QStringLiteral(", "))) + u'.';
    }
    return sentences.join(u' ');
}

} // namespace metro
