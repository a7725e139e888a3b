#include "ui/sheet/sheet_ranking.h"

#include "ui/art/vector_path.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"
#include "ui/common/portrait.h"

#include <QPainter>

namespace metro {

SheetRanking::SheetRanking(const SheetPen &pen, const Players &players, const Position &position,
                           Seat resigned)
    : m_pen(pen)
    , m_players(players)
    , m_position(position)
    , m_resigned(resigned)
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
    const QString headStarts = Narrator(m_players).headStarts();
    const qreal noteHeight = headStarts.isEmpty() ? 0 : 1.45 * m_pen.size();
    const Seating &seating = m_position.seating();
    const int teamSize = m_position.playerCount() / seating.teamCount();
    const qreal totalWidth = teamSize == 1 ? 0 : 4.4 * m_pen.size();
    row.setHeight(std::min((row.height() - noteHeight) / m_position.playerCount(), 120.0));
    std::vector<Seat> ranking = m_position.ranking();
    // Only a duel can be resigned.
    if (m_resigned != nobody)
        ranking = {1 - m_resigned, m_resigned};
    for (int index = 0; const Seat seat : ranking) {
        if (index++ % teamSize == 0) {
            const QRectF side(row.topLeft(), QSizeF(row.width(), teamSize * row.height()));
            if (hasWon(seat))
                paintWinnersPlate(side);
            else if (m_pen.isLarge() || teamSize > 1)
                m_pen.ruleUnder(side, 0.5);
            if (teamSize > 1)
                paintTeamTotal(side.adjusted(side.width() - totalWidth, 0, -6, 0),
                               seating.teamOf(seat));
        }
        paintRow(row.adjusted(0, 0, -totalWidth, 0), seat);
        row.translate(0, row.height());
    }
    row.setHeight(noteHeight);
    if (!headStarts.isEmpty())
        m_pen.write(row.adjusted(5, 2, -5, 0), headStarts, m_pen.bold());
}

bool SheetRanking::hasWon(Seat seat) const
{
    return m_resigned == nobody ? m_position.winners().contains(seat) : seat != m_resigned;
}

void SheetRanking::paintWinnersPlate(const QRectF &rect) const
{
    const Theme &theme = m_pen.theme();
    m_pen.painter().setPen(m_pen.isLarge() ? QPen(theme.text, 4) : QPen(theme.frame, 2.5));
    m_pen.painter().setBrush(m_pen.isLarge() ? QBrush() : theme.activeRow);
    m_pen.painter().drawRoundedRect(rect.adjusted(1, 2, -1, -2), 10, 10);
}

void SheetRanking::paintCrown(QPointF centre, qreal width) const
{
    static const QPainterPath crown = vectorPath("M-10 7L-12-6L-5 0L0-9L5 0L12-6L10 7Z");
    QPainter &painter = m_pen.painter();
    painter.save();
    painter.translate(centre);
    painter.scale(width / 24, width / 24);
    painter.fillPath(crown, m_pen.theme().brass);
    painter.strokePath(
        crown, QPen(m_pen.theme().heading, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void SheetRanking::paintTeamTotal(const QRectF &rect, Team team) const
{
    const qreal size = m_pen.size();
    const qreal middle = rect.center().y() - 0.6 * size;
    m_pen.write({rect.left(), middle - 1.3 * size, rect.width(), 1.3 * size},
                Narrator::teamName(team), m_pen.bold(Qt::AlignRight));
    m_pen.write({rect.left(), middle, rect.width(), 56},
                QString::number(m_position.teamScore(team)),
                m_pen.display(m_pen.isLarge() ? 46 : 40, Qt::AlignRight));
}

void SheetRanking::paintRow(QRectF row, Seat seat) const
{
    const bool isLarge = m_pen.isLarge();
    const bool isInTeam = m_players[seat].team.has_value();
    row.adjust(5, 0, -6, 0);
    const auto cell = [&row](qreal width) {
        const QRectF rect(row.topLeft(), QSizeF(width, row.height()));
        row.setLeft(rect.right());
        return rect;
    };
    const QRectF rank = cell(isLarge ? 36 : 28);
    if (hasWon(seat))
        paintCrown(rank.center() - QPointF(1, 0), rank.width() - 7);
    else
        m_pen.write(rank, tr("%1.").arg(seat == m_resigned ? minPlayers : m_position.place(seat)),
                    m_pen.bold(Qt::AlignHCenter));
    if (isLarge) {
        paintKey(cell(70).center() - QPointF(22, 0), 48, seat);
    } else {
        const qreal size = std::min(row.height() - 10, isInTeam ? 50.0 : 72.0);
        const QPointF centre = cell(size + 8).center() - QPointF(4, 0);
        m_pen.paintFace({centre - QPointF(size, size) / 2, QSizeF(size, size)},
                        faceAt(m_players, seat));
    }
    const qreal scoreWidth = (isInTeam ? 1.9 : 3) * m_pen.size();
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
                isInTeam ? m_pen.plain(Qt::AlignRight)
                         : m_pen.display(isLarge ? 38 : 32, Qt::AlignRight));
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
