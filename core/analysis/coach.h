#pragma once

#include "core/analysis/reason.h"
#include "core/engine/appraisal.h"

namespace metro {

/// What the next player could do with the right tile. It is any design that has not been laid, so
/// it says nothing of anybody's hand.
struct Threat {
    Seat seat = nobody;
    /// Legal after the costly move.
    Move move;
    /// What the move does, from that player's point of view.
    Reason effect;
};

struct Warning {
    /// Expected lead given away.
    Worth loss = 0;
    /// What was wrong with the move itself, if one line shows it.
    std::optional<Reason> harm;
    /// Nothing beside a harm, after a draw, or if the move only misses something better.
    std::optional<Threat> threat;
    Move better;

    /// Exactly the lines that AdviceText::warning() names.
    StationSet lines() const;
};

/// A warning if the legal @p move is a mistake or worse, judged on the mover's @p view from before
/// it. It searches, so keep it off the window's thread.
std::optional<Warning> warningAbout(const SeatView &view, const Move &move);

/// The reply to @p move that gains most beyond what the same tile could do after @p better.
std::optional<Threat> threatAfter(const Position &before, const Move &move, const Move &better);

} // namespace metro
