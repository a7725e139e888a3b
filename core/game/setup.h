#pragma once

#include "core/rules/level.h"
#include "core/rules/rules.h"
#include "core/rules/seating.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace metro {

inline constexpr int maxNameLength = 40;

struct Player {
    /// As typed. Empty stands for a default name, which follows the language.
    QString name;
    std::optional<Level> computer;
    /// Tells namesakes apart. If it is empty, the name stands in.
    QString person{};

    bool operator==(const Player &) const = default;
};

using Players = std::vector<Player>;

/// Who sits in each seat, as a word that is the same in every game and language and that no other
/// seat has. Empty for a computer, unless it took over from a Player::person.
QStringList personsOf(const Players &players);

/// What is chosen before a game. It holds no tile.
struct Setup {
    /// What the rules and the search need to know of the players.
    Seating seating() const { return static_cast<int>(players.size()); }

    Players players;
    Rules rules;

    bool operator==(const Setup &) const = default;
};

} // namespace metro
