#pragma once

#include "core/progress/series.h"
#include "ui/sheet/sheet_style.h"

#include <QCoreApplication>

class QPagedPaintDevice;
class QRectF;

namespace metro {

class SeriesTable;
class SheetPen;

/// The account of a whole series, which needs a finished game.
class SeriesSheet
{
    Q_DECLARE_TR_FUNCTIONS(SeriesSheet)

public:
    SeriesSheet(Series series, SheetStyle style);

    /// A long series takes more pages, and never smaller type. See ScoreSheet::print().
    bool print(QPagedPaintDevice &device) const;

private:
    /// Returns the area that is left under the table.
    QRectF paintTable(const SheetPen &pen, const QRectF &area, const SeriesTable &table) const;
    void paintRest(const SheetPen &pen, const QRectF &area, QRectF boards) const;
    /// The board of each game, or in a long series of the one with the longest line.
    void paintBoards(const SheetPen &pen, const QRectF &area) const;

    Series m_series;
    SheetStyle m_style;
};

} // namespace metro
