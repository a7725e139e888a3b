#pragma once

#include <QMap>
#include <QString>

namespace metro {

/// The aids that somebody has switched for themselves, by the key of the setting.
using AidChoices = QMap<QString, bool>;

/// How one person wants the table shown on their turn.
struct Viewer {
    static constexpr auto childsTurnKey = "options/childsTurn";
    static constexpr auto largeBoardKey = "options/largeBoard";

    /// One short sentence at a time, signs in place of words, and a second click for each tile.
    bool isChild() const { return aids.value(QString::fromLatin1(childsTurnKey)); }
    /// It goes with large text, unless they have said otherwise.
    bool wantsLargeBoard() const
    {
        return aids.value(QString::fromLatin1(largeBoardKey), hasLargeText);
    }
    qreal textScale() const { return hasLargeText ? 1.4 : 1; }

    /// Empty for the language of the window.
    QString language{};
    bool hasLargeText = false;
    AidChoices aids{};

    bool operator==(const Viewer &) const = default;
};

} // namespace metro
