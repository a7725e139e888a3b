#pragma once

#include "core/model/preferences.h"
#include "core/model/table_plan.h"

#include <QDialog>

namespace metro {

/// Between two games of a series: anybody can leave, join or get another head start.
class NextTableDialog : public QDialog
{
    Q_OBJECT

public:
    /// For the @p game of that number, which counts from 0.
    NextTableDialog(TablePlan &plan, int game, const Preferences &preferences, QWidget *parent);
};

} // namespace metro
