#pragma once

#include "ui/common/theme.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace metro {

/// Each seat's points after every move, as lines that end in the seats' emblems.
class ScoreChart
{
public:
    using Scores = std::array<qreal, maxPlayers>;

    /// @p history starts before the first move. Text is @p fontSize units high.
    ScoreChart(std::vector<Scores> history, const Seating &seating, const QRectF &rect,
               int fontSize);

    void paint(QPainter &painter, const Theme &theme, bool patterns) const;
    QPointF pointOf(int move, Seat seat) const;
    const QRectF &plot() const { return m_plot; }

private:
    int lastMove() const { return std::max(1, static_cast<int>(m_history.size()) - 1); }
    qreal xOf(int move) const;
    qreal yOf(qreal points) const;

    std::vector<Scores> m_history;
    Seating m_seating;
    int m_fontSize;
    QRectF m_plot;
    int m_step = 5;
    int m_bottom = 0;
    int m_top = 0;
};

} // namespace metro
