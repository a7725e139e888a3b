#pragma once

#include "ui/window/window_parts.h"

/// What the buttons do on the pages that look back: the album and the review.
namespace metro {

/// It opens at @p person, or at everybody if that is empty.
Page *albumPage(const WindowParts &parts, const QString &person = {});
/// Of a finished @p game. It opens at @p move, if that is given.
Page *reviewPage(const WindowParts &parts, const Game &game, std::optional<int> move = {});
/// Reviews the game on the table. While that is open, this is help.
void reviewTable(const WindowParts &parts, std::optional<int> move = {});
void askToBackUp(const WindowParts &parts);
void askToRestore(const WindowParts &parts);

} // namespace metro
