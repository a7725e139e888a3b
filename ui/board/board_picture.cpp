#include "ui/board/board_picture.h"

#include <algorithm>

namespace metro {

BoardPicture BoardPicture::of(const Position &position, std::span<const Move> moves,
                              const std::optional<Job> &job)
{
    BoardPicture picture{position.board(), position.seating()};
    for (const Move &move : moves) {
        if (!move.isDraw)
            picture.turns[move.square] = move.turns;
    }
    if (job) {
        picture.goal = job->goal;
        picture.boldFinishedLines = job->goal.namesLines();
    }
    return picture;
}

std::optional<Colour> BoardPicture::colourAt(Station station) const
{
    const Seat owner = ownerOf(station, seating.playerCount());
    if (owner == nobody)
        return std::nullopt;
    if (!goal)
        return seating.colourOf(owner);
    if (goal->namesLines()) {
        const auto named = std::ranges::find(goal->lines, station);
        return named == goal->lines.end()
                   ? std::nullopt
                   : std::optional(namedColours.at(named - goal->lines.begin()));
    }
    if (goal->kind == JobGoal::Kind::Total)
        return openColour;
    const int least = goal->kind == JobGoal::Kind::Longest ? std::max(goal->valueOn(board), 1) : 1;
    if (goal->worthOf(board, station) >= least)
        return countingColour;
    return goal->openLines(board).contains(station) ? std::optional(openColour) : std::nullopt;
}

} // namespace metro
