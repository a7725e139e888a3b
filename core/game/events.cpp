#include "core/game/events.h"

namespace metro {

std::string_view keyOf(Event event)
{
    constexpr std::array<std::string_view, allEvents.size()> keys{
        "hint", "takeBack",    "forecast",  "coach",       "review",
        "help", "changedSeat", "knownDeal", "resignation", "withdrawal"};
    return keys[static_cast<int>(event)];
}

SeatSet Events::helped() const
{
    SeatSet seats;
    for (const Event event : allEvents) {
        if (event <= Event::OtherHelp)
            seats |= of(event);
    }
    return seats;
}

Seat Events::resigned() const
{
    const SeatSet seats = of(Event::Resignation) | of(Event::Withdrawal);
    return seats.empty() ? nobody : seats.first();
}

void Events::forgetResignation()
{
    for (const Event event : {Event::Resignation, Event::Withdrawal})
        m_seats[static_cast<int>(event)] = {};
}

void Events::remove(Event event, Seat seat)
{
    m_seats[static_cast<int>(event)] = of(event) - SeatSet(1U << seat);
}

} // namespace metro
