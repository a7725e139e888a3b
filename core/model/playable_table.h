#pragma once

#include "core/model/public_table.h"
#include "core/rules/seat_view.h"

namespace metro {

/// What a TurnController plays on: a game, or a puzzle.
class PlayableTable : public PublicTable
{
public:
    using PublicTable::PublicTable;

    virtual SeatView view(Seat seat) const = 0;
    /// Plays @p move, or says why not.
    virtual std::optional<Refusal> play(const Move &move) = 0;
    /// Undoes or redoes until @p cursor moves are in force.
    virtual void goTo(int cursor) = 0;
};

} // namespace metro
