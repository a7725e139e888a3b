#pragma once

#include "core/progress/lesson.h"

#include <QCoreApplication>

namespace metro {

/// What a lesson says.
class LessonText
{
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    static LessonText of(const Lesson &lesson);

    QString title;
    QString task;
    /// Said after a wrong move.
    QString help;
    QString conclusion;
};

} // namespace metro
