#pragma once

#include "core/rules/level.h"

#include <QCoreApplication>

namespace metro {

/// The sixteen opponents. They are fiction, and their names are the same in every language. Each
/// function takes one of allStops.
class Characters
{
    Q_DECLARE_TR_FUNCTIONS(Characters)

public:
    static QString name(Level stop);
    /// Such as "Gaston, the baker".
    static QString title(Level stop);
    /// One sentence, which docs/measurements.md backs with a statistic.
    static QString style(Level stop);
};

} // namespace metro
