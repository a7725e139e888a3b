#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// Decides what the window shows first: the game in @p path, else an unfinished one, else home.
void startUp(const WindowParts &parts, const QString &path);

} // namespace metro
