#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// Opens the home screen, with what each of its buttons leads to.
void goHome(const WindowParts &parts);

} // namespace metro
