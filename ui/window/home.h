#pragma once

#include "ui/study/tutorial_page.h"
#include "ui/window/window_parts.h"

namespace metro {

/// Opens the home screen, with what each of its buttons leads to.
void goHome(const WindowParts &parts);

/// The lessons from the @p first on. Those on the rules end in a first duel.
TutorialPage *tutorialPage(const WindowParts &parts, Lesson::Goal first = Lesson::Goal::ExtendLine);

} // namespace metro
