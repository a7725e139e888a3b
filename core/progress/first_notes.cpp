#include "core/progress/first_notes.h"

namespace metro {

namespace {

bool matters(FirstNote note, const Position &position)
{
    const Board &board = position.board();
    bool hasBegun = false;
    bool isNearCentre = false;
    for (const Station station :
         stationsOf(position.turn(), position.playerCount()) & position.runningLines()) {
        hasBegun = hasBegun || board.line(station).length > 0;
        isNearCentre =
            isNearCentre || besideCentre.contains(squareOf(board.endOf(departureOf(station))));
    }
    switch (note) {
    case FirstNote::OwnLines: return true;
    case FirstNote::LongLines: return hasBegun || position.score(position.turn()) > 0;
    case FirstNote::Centre:
        // By half time it is worth knowing, wherever one's lines are.
        return isNearCentre || position.tilesLaid() >= tileCount / 2;
    case FirstNote::Ending: break;
    }
    constexpr int lastTiles = 14;
    return position.tilesLaid() >= tileCount - lastTiles;
}

} // namespace

std::string_view keyOf(FirstNote note)
{
    constexpr std::array<std::string_view, allFirstNotes.size()> keys{"ownLines", "longLines",
                                                                      "centre", "ending"};
    return keys[static_cast<int>(note)];
}

std::optional<FirstNote> noteFor(const Position &position, const std::set<FirstNote> &known)
{
    for (const FirstNote note : allFirstNotes) {
        if (!known.contains(note) && matters(note, position))
            return note;
    }
    return std::nullopt;
}

} // namespace metro
