#pragma once

#include "core/model/preferences.h"
#include "ui/dialogs/pane.h"

class QMenu;

namespace metro {

/// What follows the turn, under each person's seat: their language, large text, coach and aids.
class PersonalPane : public Pane
{
    Q_OBJECT

public:
    PersonalPane(TablePlan &plan, const Preferences &preferences);

private:
    QWidget *createColumn(Seat seat);
    void fillAids(QMenu &menu, Seat seat);

    TablePlan &m_plan;
    const Preferences &m_preferences;
};

} // namespace metro
