#include "core/progress/origin.h"

namespace metro {

std::string_view keyOf(Origin::Kind kind)
{
    switch (kind) {
    case Origin::Kind::Free: return "free";
    case Origin::Kind::Ladder: return "ladder";
    case Origin::Kind::Daily: return "daily";
    case Origin::Kind::Series: return "series";
    case Origin::Kind::Job: return "job";
    case Origin::Kind::File: break;
    }
    return "file";
}

WhatCounts whatCounts(const Origin &origin, const Events &events)
{
    const bool hadHelp = !events.helped().empty();
    const bool keptSeats = !events.has(Event::ChangedSeat);
    WhatCounts counts{.record = keptSeats && !events.has(Event::Withdrawal)};
    switch (origin.kind) {
    case Origin::Kind::Ladder:
        counts.resultStands = true;
        if (events.has(Event::Withdrawal))
            counts.rating = Rated::Never;
        else if (!keptSeats || events.has(Event::KnownDeal) || events.has(Event::Resignation))
            counts.rating = Rated::OnlyAsLoss;
        else
            counts.rating = hadHelp ? Rated::AsHelped : Rated::Fully;
        break;
    case Origin::Kind::Daily:
        counts.resultStands = true;
        counts.medal = !origin.isReplay() && keptSeats && !hadHelp;
        break;
    case Origin::Kind::Series: counts.resultStands = true; break;
    case Origin::Kind::Job: counts.record = false; break;
    case Origin::Kind::Free:
    case Origin::Kind::File: break;
    }
    return counts;
}

} // namespace metro
