#pragma once

#include "core/model/preferences.h"
#include "core/text/languages.h"

#include <QMenu>

namespace metro {

/// An entry for each row of core/model/settings.h. A switch's is named by its key, and a choice's
/// by key and word, such as "theme/dark".
void addSettings(QMenu &menu, Preferences &preferences);
/// The submenu with the form of the score sheet.
QMenu &addSheetSettings(QMenu &menu, Preferences &preferences);
void addLanguages(QMenu &menu, Languages &languages, Preferences &preferences);

} // namespace metro
