#pragma once

#include "ui/window/window_parts.h"

/// What the buttons do in the album.
namespace metro {

/// It opens at @p person, or at everybody if that is empty.
Page *albumPage(const WindowParts &parts, const QString &person = {});
void askToBackUp(const WindowParts &parts);
void askToRestore(const WindowParts &parts);

} // namespace metro
