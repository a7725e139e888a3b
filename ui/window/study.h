#pragma once

#include "core/progress/exercise.h"
#include "ui/window/window_parts.h"

/// What the buttons do on the pages that teach: practice, lessons, puzzles and the review.
namespace metro {

Page *practicePage(const WindowParts &parts);
/// From the lesson that teaches @p goal on. The lessons on the rules end in a first duel.
Page *tutorialPage(const WindowParts &parts, Exercise::Goal goal = Exercise::Goal::ExtendLine);
/// Of a finished @p game.
Page *reviewPage(const WindowParts &parts, const Game &game, const Bookmark &place = {});
/// Reviews the game on the table. While that is open, this is help.
void reviewTable(const WindowParts &parts, const Bookmark &place = {});

/// From now on each such page has its bookmark kept, and can open a lesson.
void followStudies(const WindowParts &parts);
/// Opens the page of @p place, if what it names is still there.
void reopenStudy(const WindowParts &parts, const Bookmark &place);

} // namespace metro
