#include "core/model/public_table.h"

namespace metro {

std::vector<Move> PublicTable::movesInForce() const
{
    std::vector<Move> moves(cursor());
    for (int index = 0; index < cursor(); ++index)
        moves[index] = moveAt(index);
    return moves;
}

SeatSet PublicTable::people() const
{
    SeatSet seats;
    for (const Seat seat : position().seating().seats()) {
        if (!players()[seat].computer)
            seats.insert(seat);
    }
    return seats;
}

bool PublicTable::isComputersTurn() const
{
    return !isOver() && players()[position().turn()].computer;
}

} // namespace metro
