#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// The calendar of @p person, from which a day's deal is played.
Page *dailyPage(const WindowParts &parts, const QString &person, QDate date);

/// Opens that page for the daily deal that is on the table.
void showCalendar(const WindowParts &parts);

} // namespace metro
