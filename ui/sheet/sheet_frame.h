#pragma once

#include "ui/sheet/sheet_layout.h"
#include "ui/sheet/sheet_pen.h"

#include <functional>

class QPagedPaintDevice;

/// What the sheets of a game, a job and a series share.

namespace metro {

/// Lets @p paint fill the printable area of one page, in the units of the layout. Returns false if
/// the device cannot be painted on.
bool printSheet(QPagedPaintDevice &device, SheetStyle style, int playerCount,
                const std::function<void(const SheetPen &, const SheetLayout &)> &paint);

/// The border of the @p page, and in @p header the @p result over a line of @p facts.
void paintSheetFrame(const SheetPen &pen, const QRectF &page, QRectF header, const QString &result,
                     const QString &facts);

} // namespace metro
