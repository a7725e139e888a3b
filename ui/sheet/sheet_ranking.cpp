#include "ui/sheet/sheet_ranking.h"

#include "ui/common/badges.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"
#include "ui/common/portrait.h"

#include <QPainter>

namespace metro {

SheetRanking::SheetRanking(const SheetPen &pen, const Players &players, const Position &position)
    : m_pen(pen)
    , m_players(players)
    , m_position(position)
{
}

void SheetRanking::paint(const QRectF &area) const
{
    QRectF row = m_pen.heading(area, m_position.isOver() ? tr("Final ranking") : tr("Standings"));
    if (!m_pen.isLarge()) {
        const QRectF headings(row.left() + 4, row.top(), row.width() - 10, 20);
        m_pen.write(headings, tr("Player"), m_pen.minor());
        m_pen.write(headings, tr("Points"), m_pen.minor(Qt::AlignRight));
        row.setTop(headings.bottom() + 2);
    }
    const QStringList below = notes();
    const qreal noteHeight = 1.45 * m_pen.size();
    row.setBottom(row.bottom() - static_cast<qreal>(below.size()) * noteHeight);
    row.setHeight(std::min(row.height() / m_position.playerCount(), 120.0));
    for (const Seat seat : m_position.ranking()) {
        paintRow(row, seat);
        row.translate(0, row.height());
    }
    row.setHeight(noteHeight);
    for (const QString &note : below) {
        m_pen.write(row.adjusted(5, 2, -5, 0), note, m_pen.bold());
        row.translate(0, noteHeight);
    }
}

void SheetRanking::paintRow(QRectF row, Seat seat) const
{
    const bool isLarge = m_pen.isLarge();
    if (isLarge) {
        m_pen.ruleUnder(row, 0.5);
    } else if (m_position.isOver() && m_position.winners().contains(seat)) {
        m_pen.painter().setPen(QPen(m_pen.theme().brass, 1));
        m_pen.painter().setBrush(m_pen.theme().activeRow);
        m_pen.painter().drawRoundedRect(row.adjusted(0, 1, 0, -1), 8, 8);
    }
    row.adjust(5, 0, -6, 0);
    const auto cell = [&row](qreal width) {
        const QRectF rect(row.topLeft(), QSizeF(width, row.height()));
        row.setLeft(rect.right());
        return rect;
    };
    m_pen.write(cell(isLarge ? 32 : 24), tr("%1.").arg(m_position.place(seat)), m_pen.bold());
    if (isLarge) {
        paintKey(cell(70).center() - QPointF(22, 0), 48, seat);
    } else {
        const qreal size = std::min(row.height() - 10, 72.0);
        const QPointF centre = cell(size + 8).center() - QPointF(4, 0);
        m_pen.paintFace({centre - QPointF(size, size) / 2, QSizeF(size, size)},
                        faceAt(m_players, seat));
    }
    const qreal scoreWidth = isLarge ? 70 : 58;
    if (const std::optional<Team> team = m_players[seat].team) {
        const qreal side = 1.2 * m_pen.size();
        const QRectF place = cell(side + 6);
        paintBadges(m_pen.painter(), m_pen.theme(),
                    {place.left(), place.center().y() - side / 2, side, side},
                    {Narrator::teamLetter(*team)});
    }
    const QRectF name = cell(row.width() - scoreWidth);
    const QString text = Narrator::nameOf(m_players[seat], seat);
    if (isLarge) {
        m_pen.write(name, text, m_pen.bold());
    } else {
        const qreal height = std::min(name.height() - 4, 66.0);
        const QRectF key(name.left(), name.center().y() + height / 2 - 18, name.width(), 18);
        m_pen.write({key.left(), key.bottom() - height, key.width(), height - 18}, text,
                    {drawingFont(19), m_pen.theme().text});
        paintKey({key.left() + 8, key.center().y()}, 66, seat);
        if (const std::optional<Level> level = m_players[seat].computer)
            m_pen.write(key.adjusted(84, 0, 0, 0), Narrator::levelName(*level), m_pen.minor());
    }
    m_pen.write(row, QString::number(m_position.score(seat)),
                m_pen.display(isLarge ? 38 : 32, Qt::AlignRight));
}

QStringList SheetRanking::notes() const
{
    QStringList teams;
    for (const Seat seat : m_position.ranking()) {
        if (const std::optional<Team> team = m_players[seat].team)
            teams << tr("%1: %2").arg(Narrator::teamName(*team),
                                      QString::number(m_position.teamScore(*team)));
    }
    teams.removeDuplicates();
    QStringList notes{teams.join(QStringLiteral(" · ")), Narrator(m_players).headStarts()};
    notes.removeAll(QString());
    return notes;
}

void SheetRanking::paintKey(QPointF start, qreal length, Seat seat) const
{
    QPainter &painter = m_pen.painter();
    const Theme &theme = m_pen.theme();
    const Colour colour = m_position.seating().colourOf(seat);
    QPainterPath sample(start);
    sample.lineTo(start + QPointF(length, 0));
    painter.strokePath(sample, QPen(theme.owner(colour).edge, 8, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(sample, QPen(theme.owner(colour).fill, 6, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(sample, patternPen(theme, colour, 6));
    paintEmblem(painter, theme, colour, start, m_pen.isLarge() ? 11 : 7.5);
}

} // namespace metro
