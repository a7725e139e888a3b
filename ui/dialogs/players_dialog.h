#pragma once

#include "ui/dialogs/players_editor.h"

#include <QDialog>

namespace metro {

/// Renames players, or hands a seat to or from the computer, in mid-game.
class PlayersDialog : public QDialog
{
    Q_OBJECT

public:
    PlayersDialog(const Players &players, QWidget *parent);

    Players players() const { return m_editor->players(); }

private:
    PlayersEditor *m_editor;
};

} // namespace metro
