#pragma once

#include "core/model/session.h"
#include "core/text/languages.h"
#include "ui/window/actions.h"
#include "ui/window/file_controller.h"
#include "ui/window/page_stack.h"
#include "ui/window/print_controller.h"

#include <QMainWindow>

namespace metro {

/// What the menus and the start-up work with.
struct WindowParts {
    QMainWindow &window;
    Session &session;
    Languages &languages;
    Actions &actions;
    PageStack &pages;
    FileController &files;
    PrintController &printing;

    /// Starts @p way, unless the user would rather keep the game that is on the table.
    bool play(std::unique_ptr<WayToPlay> way) const
    {
        const bool mayStart = files.mayReplaceGame();
        if (mayStart)
            session.play(std::move(way));
        return mayStart;
    }
};

} // namespace metro
