#pragma once

#include "core/model/preferences.h"
#include <QFont>

class QWidget;

namespace metro {

/// Gives the whole application the theme and text size that @p preferences ask for, now and while
/// @p window lives. Text also grows with a very large window.
void keepStyled(const Preferences &preferences, QWidget *window);

/// The application's font as it would be at the normal text size. What must not change with that
/// setting, such as the size of the board, is measured by this one.
QFont ordinaryFont();

} // namespace metro
