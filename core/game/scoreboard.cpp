#include "core/game/scoreboard.h"

#include <algorithm>
#include <numeric>

namespace metro {

Scoreboard Scoreboard::of(const Position &position)
{
    Scoreboard board{.seating = position.seating(), .isFinal = position.isOver()};
    for (const Seat seat : board.seating.seats()) {
        board.scores[seat] = position.score(seat);
        board.headStarts[seat] = board.seating.headStartOf(seat);
    }
    return board;
}

int Scoreboard::teamScore(Team team) const
{
    int sum = 0;
    for (const Seat seat : seating.membersOf(team))
        sum += scores[seat];
    return sum;
}

int Scoreboard::place(Seat seat) const
{
    int ahead = 0;
    for (Team team = 0; team < seating.teamCount(); ++team)
        ahead += teamScore(team) > teamScore(seating.teamOf(seat)) ? 1 : 0;
    return ahead + 1;
}

std::vector<Seat> Scoreboard::ranking() const
{
    std::vector<Seat> seats(seating.playerCount());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(
        seats, {}, [this](Seat seat) { return std::pair(place(seat), seating.teamOf(seat)); });
    return seats;
}

SeatSet Scoreboard::leaders() const
{
    SeatSet seats;
    for (const Seat seat : seating.seats()) {
        if (place(seat) == 1)
            seats.insert(seat);
    }
    return seats;
}

} // namespace metro
