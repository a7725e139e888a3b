#pragma once

#include <QRandomGenerator>

namespace metro {

/// Where every new deal and every lot comes from, for the window's thread. A test can seed it, and
/// so repeat a whole evening.
inline QRandomGenerator &dice()
{
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

} // namespace metro
