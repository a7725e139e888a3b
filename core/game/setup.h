#pragma once

#include "core/rules/level.h"
#include "core/rules/rules.h"
#include "core/rules/seating.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace metro {

inline constexpr int maxNameLength = 40;
inline constexpr int maxHeadStart = 200;
/// Leaves room for portraits that a later release may add.
inline constexpr int maxPortrait = 999;

struct Player {
    /// As typed. Empty stands for a default name, which follows the language.
    QString name;
    std::optional<Level> computer;
    /// The id of the person in this seat, also while a computer stands in for them. A guest has
    /// none.
    QString person{};
    /// Which of the portraits for people, if one was chosen.
    std::optional<int> portrait{};
    /// Else that of the seat.
    std::optional<Colour> colour{};
    /// All players have one or none has, and the seats take them in turn.
    std::optional<Team> team{};
    int headStart = 0;
    /// For somebody of a crew who has a seat for one turn: their place in that crew.
    std::optional<int> placeInCrew{};

    bool operator==(const Player &) const = default;
};

using Players = std::vector<Player>;

/// The seat of the only person among @p players, or nobody.
inline Seat lonePersonIn(const Players &players)
{
    const auto isPerson = [](const Player &player) { return !player.computer; };
    return std::ranges::count_if(players, isPerson) == 1
               ? static_cast<Seat>(std::ranges::find_if(players, isPerson) - players.begin())
               : nobody;
}

/// Whether one member of a crew has both of these @p seats.
inline bool isCrewOfOne(const Players &seats)
{
    return seats.front().placeInCrew && seats.front().placeInCrew == seats.back().placeInCrew;
}

/// For a new person, game or series. It says nothing about them, and is never given again.
QString newId();

/// @p name without what a reader cannot see, for comparing.
QString plainName(const QString &name);

/// What is chosen before a game. It holds no tile.
struct Setup {
    static Setup forCrew(const Players &crew) { return {Players(minPlayers), {}, true, crew}; }

    /// Whether a game can be played so: two to six players in different colours, and teams of equal
    /// size that take the seats in turn.
    bool isSound() const;
    /// What the rules and the search need to know of the players.
    Seating seating() const;
    /// Whoever plays: the crew of a job, and else those in the seats.
    const Players &participants() const { return crew.empty() ? players : crew; }
    Players &participants() { return crew.empty() ? players : crew; }

    Players players;
    Rules rules;
    /// True for a short game, and for a job.
    bool hasOpening = false;
    /// One to six people who do a job. They take the turns of two empty seats in rotation.
    Players crew{};

    bool operator==(const Setup &) const = default;
};

} // namespace metro
