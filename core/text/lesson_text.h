#pragma once

#include "core/progress/exercise.h"

#include <QCoreApplication>

namespace metro {

/// What a lesson says at an exercise.
class LessonText
{
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    static LessonText of(Exercise::Goal goal);

    QString title;
    QString task;
    /// Said after a wrong move.
    QString help;
    QString conclusion;
};

} // namespace metro
