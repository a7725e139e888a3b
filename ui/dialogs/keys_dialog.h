#pragma once

#include <QDialog>

namespace metro {

/// Lists the keys of the board, and then those of the menus' @p actions.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    KeysDialog(const QList<QAction *> &actions, QWidget *parent);
};

} // namespace metro
