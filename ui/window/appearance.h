#pragma once

#include "core/storage/preferences.h"

namespace metro {

/// Gives the whole application the chosen theme, or the desktop's own look back.
void applyTheme(Preferences::Theme theme);

} // namespace metro
