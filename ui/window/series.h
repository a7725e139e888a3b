#pragma once

#include "ui/window/window_parts.h"

namespace metro {

/// The standings, from which the next game is played.
Page *seriesPage(const WindowParts &parts, const Series &series);
/// The series of the game on the table, if it has one.
std::optional<Series> seriesOnTable(Session &session);
/// Opens the standings of that series, or else of the last unfinished one.
void showSeries(const WindowParts &parts);

} // namespace metro
