#pragma once

#include "ui/sheet/sheet_style.h"

#include <QRectF>

namespace metro {

/// Where the parts of the score sheet lie. The short side of the page is 1000 units, so a unit is a
/// little over half a point on A4 and Letter. A part that is left out has an empty area.
struct SheetLayout {
    /// Portrait or landscape, as the shape of the @p printable area asks.
    static SheetLayout of(QSizeF printable, SheetStyle style, int playerCount);

    QRectF page;
    QRectF header;
    QRectF board;
    QRectF ranking;
    QRectF highlights;
    QRectF chart;
    QRectF lines;
    int lineColumns = 0;
};

} // namespace metro
