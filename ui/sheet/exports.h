#pragma once

#include "core/game/saved_game.h"
#include "ui/sheet/sheet_style.h"

#include <QDate>
#include <QPageLayout>

#include <functional>

class QPagedPaintDevice;

/// The bytes of exported files. They are made in memory, because Qt's writers do not report a write
/// that was cut off; Files::write() does.
namespace metro::exports {

/// The paper in the user's printer, if that is given and is A4 or Letter. Otherwise Letter where
/// the country of LC_PAPER prints on it, and A4 elsewhere.
QPageLayout localPageLayout(const QPageSize &inPrinter = {});
QPageLayout pageLayout(QPageSize::PageSizeId size);

/// Prints its pages, and returns whether the device took them.
using Sheet = std::function<bool(QPagedPaintDevice &, SheetStyle)>;
/// The @p occasion says which game of a series it is.
Sheet sheetOf(const SavedGame &game, QDate date, const QString &occasion = {});

QByteArray pdfOf(const Sheet &sheet, const QPageLayout &layout, SheetStyle style);
QByteArray sheetPdf(const SavedGame &game, const QPageLayout &layout = localPageLayout(),
                    QDate date = QDate::currentDate(), SheetStyle style = SheetStyle::Ornate);
/// Whether @p path ends in .png or .svg.
bool isPicture(const QString &path);
/// The board alone: SVG if @p path says so, and otherwise PNG.
QByteArray boardPicture(const SavedGame &game, const QString &path, bool patterns);

} // namespace metro::exports
