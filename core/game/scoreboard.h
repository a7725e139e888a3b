#pragma once

#include "core/rules/position.h"

namespace metro {

/// The points of one game or of several, and who is ahead by them.
struct Scoreboard {
    static Scoreboard of(const Position &position);

    bool hasTeams() const { return seating.teamCount() < seating.playerCount(); }
    int teamScore(Team team) const;
    /// 1 for the team with the highest score. Tied teams share a place.
    int place(Seat seat) const;
    /// The seats by place, with partners next to each other.
    std::vector<Seat> ranking() const;
    SeatSet leaders() const;

    /// Only its teams and colours count.
    Seating seating;
    std::array<int, maxPlayers> scores{};
    /// The part of each score that was given.
    std::array<int, maxPlayers> headStarts{};
    bool isFinal = false;
};

} // namespace metro
