#pragma once

#include <QMap>
#include <QString>

namespace metro {

/// The aids that somebody has switched for themselves, by the key of the setting.
using AidChoices = QMap<QString, bool>;

/// How one person wants the table shown on their turn.
struct Viewer {
    /// Empty for the language of the window.
    QString language{};
    bool hasLargeText = false;
    AidChoices aids{};

    bool operator==(const Viewer &) const = default;
};

} // namespace metro
