#pragma once

#include "core/rules/level.h"
#include "core/rules/rules.h"
#include "core/rules/seating.h"

#include <QString>

#include <optional>
#include <vector>

namespace metro {

inline constexpr int maxNameLength = 40;

struct Player {
    /// As typed. Empty stands for a default name, which follows the language.
    QString name;
    std::optional<Level> computer;

    bool operator==(const Player &) const = default;
};

using Players = std::vector<Player>;

/// What is chosen before a game. It holds no tile.
struct Setup {
    /// What the rules and the search need to know of the players.
    Seating seating() const { return static_cast<int>(players.size()); }

    Players players;
    Rules rules;

    bool operator==(const Setup &) const = default;
};

} // namespace metro
