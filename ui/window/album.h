#pragma once

#include "ui/window/window_parts.h"

/// What the buttons do on the pages that look back: the games, a person's page and the review.
namespace metro {

Page *gamesPage(const WindowParts &parts);
Page *personPage(const WindowParts &parts, const QString &id);

/// Reviews the game on the table. While that is open, this is help.
void reviewTable(const WindowParts &parts);

void askToBackUp(const WindowParts &parts);
void askToRestore(const WindowParts &parts);

} // namespace metro
