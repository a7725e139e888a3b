#pragma once

#include "core/rules/position.h"

#include <span>

namespace metro {

/// What a picture of the board shows.
struct BoardPicture {
    /// The board with the first @p moves of a game on it.
    static BoardPicture of(const Position &position, std::span<const Move> moves)
    {
        BoardPicture picture{position.board(), position.seating()};
        for (const Move &move : moves) {
            if (!move.isDraw)
                picture.turns[move.square] = move.turns;
        }
        return picture;
    }

    /// Nothing for a station without an owner.
    std::optional<Colour> colourAt(Station station) const
    {
        const Seat owner = ownerOf(station, seating.playerCount());
        return owner == nobody ? std::nullopt : std::optional(seating.colourOf(owner));
    }

    Board board;
    Seating seating;
    /// How each tile was turned, which only its arrow shows.
    std::array<std::uint8_t, squareCount> turns{};
    bool patterns = false;
    /// During play finished lines recede. On paper they are all there is to see.
    bool boldFinishedLines = false;

    bool operator==(const BoardPicture &) const = default;
};

} // namespace metro
