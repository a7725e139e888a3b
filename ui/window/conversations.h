#pragma once

#include "ui/window/window_parts.h"
#include <QMainWindow>

/// The menu entries that open a dialog or the Settings page.

namespace metro {

void askForNewGame(const WindowParts &parts);
void askForPlayers(const WindowParts &parts);
void showSettings(const WindowParts &parts);
void showAbout(const WindowParts &parts);

/// Opens a window of reference beside the game, in place of any earlier one of its kind. At the
/// table it is for the person to move.
template <typename Dialog, typename... Arguments>
void showBeside(const WindowParts &parts, const Arguments &...arguments)
{
    delete parts.window.findChild<Dialog *>();
    const Viewer reader = parts.pages.showsGame() ? parts.session.turn().reader() : Viewer();
    auto *dialog = new Dialog(arguments..., reader, &parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace metro
