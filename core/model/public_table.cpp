#include "core/model/public_table.h"

namespace metro {

const std::optional<Job> &PublicTable::job() const
{
    static const std::optional<Job> none;
    return none;
}

std::vector<Move> PublicTable::movesInForce() const
{
    std::vector<Move> moves(cursor());
    for (int index = 0; index < cursor(); ++index)
        moves[index] = moveAt(index);
    return moves;
}

std::vector<Move> PublicTable::movesOnBoard() const
{
    std::vector<Move> moves = movesInForce();
    moves.insert(moves.begin(), opening().begin(), opening().end());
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

#include "moc_public_table.cpp"
