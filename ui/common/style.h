#pragma once

#include "core/model/preferences.h"

class QWidget;

namespace metro {

/// Gives the whole application the theme and text size that @p preferences ask for, now and while
/// @p window lives. Text also grows with a very large window.
void keepStyled(const Preferences &preferences, QWidget *window);

} // namespace metro
