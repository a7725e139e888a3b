#pragma once

#include <QIcon>

namespace metro {

/// The drawing resources/icons/NAME.svg, sharp at any scale. Its "currentColor" follows the
/// palette.
QIcon vectorIcon(const char *name);

} // namespace metro
