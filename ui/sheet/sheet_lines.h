#pragma once

#include "core/text/narrator.h"
#include "ui/sheet/sheet_pen.h"

namespace metro {

/// The table of all lines, player by player, which runs on from one column to the next.
class SheetLines
{
    Q_DECLARE_TR_FUNCTIONS(SheetLines)

public:
    /// Keeps references to all three.
    SheetLines(const SheetPen &pen, const Players &players, const Position &position);

    void paint(QRectF area, int columnCount) const;

private:
    struct Row {
        Seat seat;
        /// noStation in the row that names the player.
        Station station;
    };
    using Column = std::vector<Row>;

    /// Fills columns that are @p height rows high, as many as it takes.
    std::vector<Column> flow(int height) const;
    void paintColumn(const Column &column, QRectF row) const;
    void paintOwner(const QRectF &row, Seat seat, bool withTotal) const;
    void paintLineRow(const QRectF &row, Station station) const;
    qreal pointsWidth() const { return m_pen.isLarge() ? 80 : 48; }

    const SheetPen &m_pen;
    const Players &m_players;
    const Position &m_position;
};

} // namespace metro
