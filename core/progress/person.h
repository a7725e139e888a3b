#pragma once

#include "core/game/setup.h"
#include "core/game/viewer.h"

#include <functional>

namespace metro {

inline constexpr int portraitCount = 12;

/// The portrait that @p name suggests, or the next one that is not @p taken.
int portraitFor(const QString &name, IndexSet taken = {});

/// Of the human in @p seat. Those who have not chosen one all get different ones.
int portraitAt(const Players &players, Seat seat);

/// Somebody who plays at this computer, and what they have chosen about themselves.
struct Person {
    Player player() const
    {
        return {.name = name, .computer = {}, .person = id, .portrait = portrait};
    }

    /// From newId(). Games hold this, so a new name reaches all of them.
    QString id;
    /// Empty for somebody who has not given one.
    QString name{};
    int portrait = 0;
    bool hasCoach = false;
    Viewer viewer{};

    bool operator==(const Person &) const = default;
};

/// Changes some of a person's choices, and leaves the others as they are. It may run later and on
/// another thread, so it must own all that it uses.
using PersonEdit = std::function<void(Person &)>;

} // namespace metro
