#pragma once

#include "core/rules/stations.h"

#include <array>
#include <string_view>

namespace metro {

/// What can happen to a seat, apart from its moves. The kinds of help come first.
enum class Event : std::uint8_t {
    Hint,
    TakeBack,
    Forecast,
    Coach,
    /// A review of a game that is still open.
    Review,
    /// A file or an earlier release says that there was help, but not which.
    OtherHelp,
    /// The seat passed to another person, to a computer or to another level.
    ChangedSeat,
    /// The same tiles came in an earlier game, which only files and earlier releases can bring
    /// about.
    KnownDeal,
    Resignation,
    /// A resignation so early that it costs nothing.
    Withdrawal
};

inline constexpr std::array allEvents{
    Event::Hint,      Event::TakeBack,    Event::Forecast,  Event::Coach,       Event::Review,
    Event::OtherHelp, Event::ChangedSeat, Event::KnownDeal, Event::Resignation, Event::Withdrawal};

/// The word used in the library.
std::string_view keyOf(Event event);

/// Which events have happened to which seats in one game.
class Events
{
public:
    SeatSet of(Event event) const { return m_seats[static_cast<int>(event)]; }
    bool has(Event event) const { return !of(event).empty(); }
    /// The seats that had help of any kind.
    SeatSet helped() const;
    /// The seat that resigned or withdrew, or nobody.
    Seat resigned() const;

    void add(Event event, SeatSet seats) { m_seats[static_cast<int>(event)] |= seats; }
    void add(Event event, Seat seat) { add(event, SeatSet(1U << seat)); }
    void remove(Event event, Seat seat);
    void forgetResignation();

    bool operator==(const Events &) const = default;

private:
    std::array<SeatSet, allEvents.size()> m_seats{};
};

} // namespace metro
