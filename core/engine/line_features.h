#pragma once

#include "core/rules/position.h"

namespace metro {

/// What bears on every line, apart from the board.
struct LineContext {
    /// The context of @p position as it stands.
    static LineContext now(const Position &position);
    /// The context after the player to move has laid a tile.
    static LineContext afterTurn(const Position &position);

    int playerCount = minPlayers;
    Seat turn = 0;
    int stage = 0;
    int variant = 0;
    /// For each entry side and bend, a grade of how many of the unlaid tiles have it.
    std::array<std::array<std::uint8_t, sideCount>, sideCount> odds{};
};

/// The network's inputs are groups of yes-or-no features, of which exactly one each is on.
inline constexpr int featureGroupCount = 20;
inline constexpr int featureCount = 689;

struct LineFeatures {
    std::array<std::uint16_t, featureGroupCount> active{};
    int length = 0;
};

/// Describes the running line of @p station as its driver sees it, so that the four edges of the
/// board share what is learned.
LineFeatures featuresOf(const Board &board, Station station, const LineContext &context);

} // namespace metro
