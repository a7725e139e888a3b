#pragma once

#include "core/game/saved_game.h"

#include <QPageLayout>

/// The bytes of exported files. They are made in memory, because Qt's writers do not report a write
/// that was cut off; Files::write() does.
namespace metro::exports {

/// Letter where the user's country prints on it, and A4 elsewhere.
QPageLayout localPageLayout();
QPageLayout pageLayout(QPageSize::PageSizeId size);

QByteArray sheetPdf(const SavedGame &game, const QPageLayout &layout = localPageLayout());
/// Whether @p path ends in .png or .svg.
bool isPicture(const QString &path);
/// The board alone: SVG if @p path says so, and otherwise PNG.
QByteArray boardPicture(const SavedGame &game, const QString &path, bool patterns);

} // namespace metro::exports
