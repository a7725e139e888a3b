#pragma once

#include "core/progress/series.h"
#include "ui/sheet/sheet_style.h"

#include <QCoreApplication>

class QPagedPaintDevice;
class QRectF;

namespace metro {

class SheetPen;

/// The one-page account of a whole series, which needs a finished game.
class SeriesSheet
{
    Q_DECLARE_TR_FUNCTIONS(SeriesSheet)

public:
    SeriesSheet(Series series, SheetStyle style);

    /// See ScoreSheet::print().
    bool print(QPagedPaintDevice &device) const;

private:
    void paintBody(const SheetPen &pen, QRectF area) const;
    /// The board of each game, or in a long series of the one with the longest line.
    void paintBoards(const SheetPen &pen, const QRectF &area) const;

    Series m_series;
    SheetStyle m_style;
};

} // namespace metro
