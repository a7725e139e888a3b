#pragma once

#include "core/rules/stations.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace metro {

/// How a player's things look. Each colour has a shape and a line pattern of its own.
enum class Colour : std::uint8_t { Yellow, Blue, Orange, Green, Purple, Black };

inline constexpr std::array allColours{Colour::Yellow, Colour::Blue,   Colour::Orange,
                                       Colour::Green,  Colour::Purple, Colour::Black};

/// The word used in saves.
constexpr std::string_view keyOf(Colour colour)
{
    switch (colour) {
    case Colour::Yellow: return "yellow";
    case Colour::Blue: return "blue";
    case Colour::Orange: return "orange";
    case Colour::Green: return "green";
    case Colour::Purple: return "purple";
    case Colour::Black: break;
    }
    return "black";
}

/// Players whose scores are added, numbered from 0.
using Team = int;

/// Who plays with whom, and in which colour. A seat itself fixes only the stations and the turn, so
/// ask here who a rival is or how a line looks.
class Seating
{
public:
    /// Gives each player the default colour of their seat and a team of their own.
    constexpr Seating(int playerCount = minPlayers)
        : m_playerCount(static_cast<std::uint8_t>(playerCount))
        , m_teamCount(m_playerCount)
    {
    }

    constexpr int playerCount() const { return m_playerCount; }
    constexpr SeatSet seats() const { return SeatSet((1U << m_playerCount) - 1); }

    constexpr Colour colourOf(Seat seat) const { return m_colours[seat]; }
    constexpr void setColour(Seat seat, Colour colour) { m_colours[seat] = colour; }

    constexpr int headStartOf(Seat seat) const { return m_headStarts[seat]; }
    constexpr void setHeadStart(Seat seat, int points)
    {
        m_headStarts[seat] = static_cast<std::uint8_t>(points);
    }

    constexpr int teamCount() const { return m_teamCount; }
    /// The teams that each plays against. A crew's one rival is the board, so a mean is defined.
    constexpr int rivalCount() const { return m_teamCount > 1 ? m_teamCount - 1 : 1; }
    /// Whether all are on one side, so that nobody owns a line and nobody wins.
    constexpr bool isCrew() const { return m_teamCount == 1; }
    constexpr Team teamOf(Seat seat) const { return m_teams[seat]; }
    /// Also true of a seat and itself.
    constexpr bool areAllies(Seat one, Seat other) const { return teamOf(one) == teamOf(other); }
    constexpr SeatSet membersOf(Team team) const
    {
        SeatSet members;
        for (const Seat seat : seats()) {
            if (teamOf(seat) == team)
                members.insert(seat);
        }
        return members;
    }

    /// The seats join @p count teams in turn, seat 0 joining @p first. @p count must divide the
    /// number of players.
    constexpr void formTeams(int count, Team first = 0)
    {
        m_teamCount = static_cast<std::uint8_t>(count);
        for (const Seat seat : seats())
            m_teams[seat] = static_cast<std::uint8_t>((first + seat) % count);
    }

    constexpr bool operator==(const Seating &) const = default;

private:
    std::uint8_t m_playerCount;
    std::uint8_t m_teamCount;
    std::array<std::uint8_t, maxPlayers> m_teams{0, 1, 2, 3, 4, 5};
    std::array<std::uint8_t, maxPlayers> m_headStarts{};
    std::array<Colour, maxPlayers> m_colours = allColours;
};

} // namespace metro
