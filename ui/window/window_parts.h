#pragma once

#include "core/model/session.h"
#include "core/text/languages.h"
#include "ui/window/actions.h"
#include "ui/window/file_controller.h"
#include "ui/window/page_stack.h"
#include "ui/window/print_controller.h"

#include <QMainWindow>

namespace metro {

/// What the functions that join the pages up work with. A page itself gets only what it needs.
struct WindowParts {
    QMainWindow &window;
    Session &session;
    Languages &languages;
    Actions &actions;
    PageStack &pages;
    FileController &files;
    PrintController &printing;
};

} // namespace metro
