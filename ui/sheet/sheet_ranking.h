#pragma once

#include "core/text/narrator.h"
#include "ui/sheet/sheet_pen.h"

namespace metro {

/// The players from first to last, each with a piece of line as the key to the map.
class SheetRanking
{
    Q_DECLARE_TR_FUNCTIONS(SheetRanking)

public:
    /// Keeps references to all three.
    SheetRanking(const SheetPen &pen, const Players &players, const Position &position);

    void paint(const QRectF &area) const;

private:
    void paintRow(QRectF row, Seat seat) const;
    /// The teams' totals and the head starts, where there are any.
    QStringList notes() const;
    void paintKey(QPointF start, qreal length, Seat seat) const;

    const SheetPen &m_pen;
    const Players &m_players;
    const Position &m_position;
};

} // namespace metro
