#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// Waits for @p library to open, and shows how far it is if that takes more than a second.
void openLibrary(Library &library);

/// Decides what the window shows first: the game in @p path, else an unfinished one, else home.
void startUp(const WindowParts &parts, const QString &path);

} // namespace metro
