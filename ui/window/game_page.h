#pragma once

#include "core/model/session.h"
#include "ui/panels/table_widget.h"
#include "ui/window/actions.h"

namespace metro {

/// The table of the real game.
class GamePage : public TableWidget
{
    Q_OBJECT

public:
    GamePage(Session &session, const Actions &actions, QWidget *parent = nullptr);

signals:
    /// The review is to open at this index into the moves.
    void moveWanted(int move);
};

} // namespace metro
