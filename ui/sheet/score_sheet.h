#pragma once

#include "core/game/saved_game.h"
#include "core/text/narrator.h"
#include "ui/board/board_picture.h"
#include "ui/sheet/sheet_style.h"

#include <QDate>

class QPagedPaintDevice;
class QRectF;

namespace metro {

class SheetPen;
struct SheetLayout;

/// The one-page account of a game. It draws only on public positions and ignores the window's
/// theme. Patterns and shapes make it read in grey.
class ScoreSheet
{
    Q_DECLARE_TR_FUNCTIONS(ScoreSheet)

public:
    ScoreSheet(const SavedGame &game, QDate date, QString occasion, SheetStyle style);

    /// Fills the printable area of one page, in the layout for its orientation. Returns false if
    /// the device cannot be painted on.
    bool print(QPagedPaintDevice &device) const;

private:
    void paintHeader(const SheetPen &pen, const SheetLayout &layout) const;
    void paintHighlights(const SheetPen &pen, const QRectF &area) const;
    void paintChart(const SheetPen &pen, const QRectF &area) const;
    const Position &position() const { return m_history.back(); }

    Setup m_setup;
    Seat m_resigned;
    QDate m_date;
    QString m_occasion;
    SheetStyle m_style;
    /// From the empty board on, and after each move.
    std::vector<Position> m_history;
    int m_openingMoves;
    BoardPicture m_picture;
};

} // namespace metro
