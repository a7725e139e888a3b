#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// The table of everything in the menu bar and the toolbar. @p parts must outlive the window's
/// events.
void buildMenus(const WindowParts &parts);

} // namespace metro
