#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// The standings, from which the next game is played.
Page *seriesPage(const WindowParts &parts, const Series &series);
/// The series of the game on the table, if it has one.
std::optional<Series> seriesOnTable(Session &session);
/// The standings of the series on the table, or of the last unfinished one. Else it offers a new
/// one.
void showSeries(const WindowParts &parts);

} // namespace metro
