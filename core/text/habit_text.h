#pragma once

#include "core/analysis/habit.h"

#include <QCoreApplication>

namespace metro {

/// A person's habit in plain text, addressed to them.
class HabitText
{
    Q_DECLARE_TR_FUNCTIONS(HabitText)

public:
    static QString name(Fault::Kind kind);
    /// What to do instead.
    static QString tip(Fault::Kind kind);
    static QString cost(const Habit &habit);
};

} // namespace metro
