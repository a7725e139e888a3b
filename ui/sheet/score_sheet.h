#pragma once

#include "core/text/narrator.h"
#include "ui/board/board_painter.h"

#include <QDate>

class QPagedPaintDevice;

namespace metro {

/// The one-page account of a game. It draws only on public positions and always in the light
/// theme, with patterns and shapes so that it reads in grey.
class ScoreSheet
{
    Q_DECLARE_TR_FUNCTIONS(ScoreSheet)

public:
    ScoreSheet(const SavedGame &game, QDate date);

    /// Fills the printable area of one page. Returns false if the device cannot be painted on.
    bool print(QPagedPaintDevice &device) const;

private:
    void paintHeader(QPainter &painter) const;
    void paintBoard(QPainter &painter) const;
    void paintRanking(QPainter &painter) const;
    void paintLongestLine(QPainter &painter) const;
    void paintChart(QPainter &painter) const;
    void paintLinesOf(QPainter &painter, Seat seat, const QRectF &column) const;
    const Position &position() const { return m_history.back(); }

    Players m_players;
    Narrator m_narrator;
    QDate m_date;
    /// Before the first move and after each.
    std::vector<Position> m_history;
    BoardPicture m_picture;
};

} // namespace metro
