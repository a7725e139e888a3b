#pragma once

#include "ui/dialogs/reference_dialog.h"

namespace metro {

/// Lists the keys of the board, and then those of the menus' @p actions.
class KeysDialog : public ReferenceDialog
{
    Q_OBJECT

public:
    KeysDialog(const QList<QAction *> &actions, const Viewer &reader, QWidget *parent);
};

} // namespace metro
