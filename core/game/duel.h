#pragma once

#include "core/game/setup.h"

namespace metro {

/// A person alone against one computer: the kind of game that is rated.
struct Duel {
    static std::optional<Duel> of(const Players &players);

    Seat seat = 0;
    Level opponent = Level::Stop1;

    bool operator==(const Duel &) const = default;
};

/// How a duel stood before its first hint, take-back or change of seats. A duel that was being
/// lost then counts as lost, however it ends.
struct BeforeHelp {
    Duel duel;
    /// The person's expected lead without head starts, in hundredths of a point.
    int lead = 0;
    int tilesLeft = 0;
    /// Whose duel a file says it was: their `person` key, or else their name. Empty stands for
    /// whoever is in the seat.
    QString person{};

    bool operator==(const BeforeHelp &) const = default;
};

} // namespace metro
