#pragma once

#include "core/model/preferences.h"
#include "core/model/table_plan.h"

#include <QDialog>

namespace metro {

/// Renames players, hands a seat to or from the computer, or changes somebody's aids, in mid-game.
class PlayersDialog : public QDialog
{
    Q_OBJECT

public:
    /// If it @p offersOthers, somebody else can take a seat over.
    PlayersDialog(TablePlan &plan, const Preferences &preferences, bool offersOthers,
                  QWidget *parent);

private:
    QWidget *createHandOver(TablePlan &plan, Seat seat);
};

} // namespace metro
