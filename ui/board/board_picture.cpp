#include "ui/board/board_picture.h"

#include <algorithm>

namespace metro {

BoardPicture BoardPicture::of(const Position &position, std::span<const Move> moves,
                              const std::optional<Job> &job, std::span<const Move> opening)
{
    BoardPicture picture{position.board(), position.seating()};
    for (const Move &move : moves) {
        if (!move.isDraw)
            picture.turns[move.square] = move.turns;
    }
    if (job) {
        Board dealt;
        for (const Move &move : opening)
            picture.endedInOpening |=
                move.isDraw ? StationSet() : dealt.lay(move.square, move.laidTile());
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
        if (goal->countsLines() && goal->isLost(board, station))
            return std::nullopt;
        const auto named = std::ranges::find(goal->lines, station);
        return named == goal->lines.end()
                   ? std::nullopt
                   : std::optional(namedColours.at(named - goal->lines.begin()));
    }
    if (goal->kind == JobGoal::Kind::Total)
        return endedInOpening.contains(station) ? std::nullopt : std::optional(openColour);
    const int least = goal->kind == JobGoal::Kind::Longest ? std::max(goal->valueOn(board), 1) : 1;
    if (goal->valueOfLine(board, station) >= least)
        return countingColour;
    return goal->openLines(board).contains(station) ? std::optional(openColour) : std::nullopt;
}

} // namespace metro
