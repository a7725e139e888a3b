#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// Where Escape leads from the home screen.
enum class WayBack : std::uint8_t { ToTheTable, None };

/// Opens the home screen, with what each of its buttons leads to.
void goHome(const WindowParts &parts, WayBack back = WayBack::ToTheTable);

} // namespace metro
