#pragma once

#include "core/text/narrator.h"
#include "ui/sheet/sheet_pen.h"

namespace metro {

/// The players from first to last, each with a piece of line as the key to the map.
class SheetRanking
{
    Q_DECLARE_TR_FUNCTIONS(SheetRanking)

public:
    /// Keeps references to the first three.
    SheetRanking(const SheetPen &pen, const Players &players, const Position &position,
                 Seat resigned);

    void paint(const QRectF &area) const;

private:
    void paintRow(QRectF row, Seat seat) const;
    /// Beside the rows of its members, which fill @p rect from top to bottom.
    void paintTeamTotal(const QRectF &rect, Team team) const;
    /// Sets the winner's @p rect apart, also in grey.
    void paintWinnersPlate(const QRectF &rect) const;
    void paintCrown(QPointF centre, qreal width) const;
    bool hasWon(Seat seat) const;
    void paintKey(QPointF start, qreal length, Seat seat) const;

    const SheetPen &m_pen;
    const Players &m_players;
    const Position &m_position;
    Seat m_resigned;
};

} // namespace metro
