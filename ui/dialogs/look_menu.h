#pragma once

#include "core/model/table_plan.h"

class QWidget;

namespace metro {

/// Pops up the colours and portraits that the player in @p seat can take, under @p button.
void showLookMenu(TablePlan &plan, Seat seat, QWidget &button);

} // namespace metro
