#include "ui/sheet/sheet_lines.h"

#include "ui/common/emblem.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// A long name needs two lines of text.
constexpr int ownerRows = 2;

} // namespace

SheetLines::SheetLines(const SheetPen &pen, const Players &players, const Position &position)
    : m_pen(pen)
    , m_players(players)
    , m_position(position)
{
}

std::vector<SheetLines::Column> SheetLines::flow(int height) const
{
    std::vector<Column> columns;
    int room = 0;
    for (const Seat seat : m_position.ranking()) {
        const StationSet stations = stationsOf(seat, m_position.playerCount());
        // Large print has no room to keep each player's lines together.
        const int together = m_pen.isLarge() ? 2 : stations.size();
        if (room < ownerRows + together)
            room = 0;
        for (const Station station : stations) {
            if (room == 0) {
                columns.emplace_back();
                room = height;
            }
            if (room == height || station == stations.first()) {
                columns.back().push_back({seat, noStation});
                room -= ownerRows;
            }
            columns.back().push_back({seat, station});
            --room;
        }
    }
    return columns;
}

void SheetLines::paint(QRectF area, int columnCount) const
{
    if (!m_pen.isLarge()) {
        area = m_pen.heading(area, tr("Lines"));
        const QRectF note(area.left() + 150, area.top() - 27, area.width() - 200, 20);
        QString text = tr("×2: ends at the central station");
        if (!m_position.isOver())
            text += u" · "_s + tr("…: still running");
        m_pen.write(note, text, m_pen.minor(Qt::AlignRight));
    }
    int height = ownerRows + 2;
    while (std::ssize(flow(height)) > columnCount)
        ++height;
    const qreal gap = m_pen.isLarge() ? 34 : 20;
    const qreal stride = (area.width() + gap) / columnCount;
    QRectF row(area.topLeft(),
               QSizeF(stride - gap, std::min(area.height() / (height + 1), 1.8 * m_pen.size())));
    for (const Column &column : flow(height)) {
        paintColumn(column, row);
        // Without stripes, a rule keeps one column's points from the next one's numbers.
        if (m_pen.isLarge() && row.left() > area.left()) {
            const qreal x = row.left() - gap / 2;
            m_pen.painter().setPen(QPen(m_pen.theme().text, 0.7));
            m_pen.painter().drawLine(
                QLineF(x, row.top(), x, row.top() + (height + 1) * row.height()));
        }
        row.translate(stride, 0);
    }
}

void SheetLines::paintColumn(const Column &column, QRectF row) const
{
    const qreal height = row.height();
    const QMarginsF padding = m_pen.isLarge() ? QMarginsF() : QMarginsF(4, 0, 4, 0);
    const QRectF headings = row - padding;
    m_pen.write(headings, tr("Line"), m_pen.minor());
    m_pen.write(headings.adjusted(0, 0, -pointsWidth() - 4, 0), tr("Passages"),
                m_pen.minor(Qt::AlignRight));
    m_pen.write(headings, tr("Points"), m_pen.minor(Qt::AlignRight));
    if (m_pen.isLarge())
        m_pen.ruleUnder(row, 2);

    bool isStriped = false;
    for (auto entry = column.begin(); entry != column.end(); ++entry) {
        const bool isOwner = entry->station == noStation;
        row.moveTop(row.bottom());
        row.setHeight(isOwner ? ownerRows * height : height);
        if (isStriped && !isOwner && !m_pen.isLarge())
            m_pen.painter().fillRect(row, m_pen.theme().card);
        isStriped = !isOwner && !isStriped;
        if (isOwner) {
            const Station first = stationsOf(entry->seat, m_position.playerCount()).first();
            paintOwner(row - padding, entry->seat, std::next(entry)->station == first);
            m_pen.ruleUnder(row, 0.7);
        } else {
            paintLineRow(row - padding, entry->station);
        }
    }
}

void SheetLines::paintOwner(const QRectF &row, Seat seat, bool withTotal) const
{
    const qreal size = m_pen.size();
    paintEmblem(m_pen.painter(), m_pen.theme(), m_position.seating().colourOf(seat),
                {row.left() + 0.55 * size, row.center().y()}, 0.44 * size);
    QString name = Narrator::nameOf(m_players[seat], seat);
    // The head start is shown, or the lines' points would not add up to the total.
    if (m_players[seat].headStart > 0)
        name += u" (+"_s + QString::number(m_players[seat].headStart) + u')';
    m_pen.write(row.adjusted(1.45 * size, 0, -1.9 * size, 0), name, m_pen.bold());
    if (withTotal)
        m_pen.write(row, QString::number(m_position.score(seat)), m_pen.bold(Qt::AlignRight));
}

void SheetLines::paintLineRow(const QRectF &row, Station station) const
{
    // The longest station name and three figures need this many times the size of the type.
    constexpr int rowWidthInType = 11;
    const int size = std::min(m_pen.size(), static_cast<int>(row.width() / rowWidthInType));
    TextStyle words = m_pen.plain();
    words.font.setPixelSize(size);
    const TextStyle figures{words.font, words.colour, Qt::AlignRight};
    const Line line = m_position.board().line(station);
    m_pen.write({row.topLeft(), QSizeF(1.2 * size, row.height())}, QString::number(station),
                m_pen.isLarge() ? figures : m_pen.minor(Qt::AlignRight));
    m_pen.write(row.adjusted(1.45 * size, 0, 0, 0), Narrator::stationName(station), words);
    // The "×2" reaches into the points column, so that the lengths stay aligned.
    const qreal lengthEnd = row.right() - pointsWidth() - 0.2 * size;
    m_pen.write({row.topLeft(), QPointF(lengthEnd, row.bottom())}, QString::number(line.length),
                figures);
    if (line.end == LineEnd::AtCentre)
        m_pen.write({QPointF(lengthEnd + 2, row.top()), row.bottomRight()}, u"×2"_s, m_pen.minor());
    m_pen.write(row, line.isFinished() ? QString::number(line.points()) : u"…"_s, figures);
}

} // namespace metro
