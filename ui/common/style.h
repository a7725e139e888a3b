#pragma once

#include "core/model/preferences.h"

namespace metro {

/// Gives the whole application the look that @p preferences ask for, now and while @p owner lives.
void keepStyled(const Preferences &preferences, QObject *owner);

} // namespace metro
