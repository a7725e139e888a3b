#pragma once

#include "core/progress/bookmark.h"
#include "core/progress/practice.h"

#include <QCoreApplication>

namespace metro {

/// What is said of somebody's practice, addressed to them.
class PracticeText
{
    Q_DECLARE_TR_FUNCTIONS(PracticeText)

public:
    /// How many mistakes are due, or when the next one returns.
    static QString due(const Practice &practice, QDate today);
    /// What happens to a mistake that has now been solved so many times in a row.
    static QString comesBack(int solves);
    /// The lesson or puzzle of @p bookmark. Empty if there is no such thing.
    static QString placeOf(const Bookmark &bookmark);
};

} // namespace metro
