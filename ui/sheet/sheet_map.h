#pragma once

#include "core/game/saved_game.h"
#include "ui/board/board_picture.h"
#include "ui/sheet/sheet_pen.h"

namespace metro {

/// The board with patterns and bold lines, so that it can be read when printed in grey.
BoardPicture paperPicture(const SavedGame &game);

/// The board. In large print a station is only its number and its owner's shape, both large.
void paintSheetMap(const SheetPen &pen, const QRectF &area, const BoardPicture &picture);

} // namespace metro
