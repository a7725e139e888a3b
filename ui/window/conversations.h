#pragma once

#include "ui/window/window_parts.h"

/// The menu entries that ask something before they act.

namespace metro {

void askForNewGame(const WindowParts &parts);
void askForPlayers(const WindowParts &parts);
void showSettings(const WindowParts &parts);
void showAbout(const WindowParts &parts);

/// Opens a window of reference beside the game, in place of any earlier one of its kind.
template <typename Dialog, typename... Arguments>
void showBeside(QWidget *parent, const Arguments &...arguments)
{
    delete parent->findChild<Dialog *>();
    auto *dialog = new Dialog(arguments..., parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace metro
