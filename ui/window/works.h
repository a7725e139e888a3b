#pragma once

#include "ui/window/window_parts.h"

namespace metro {

Page *worksPage(const WindowParts &parts);

} // namespace metro
