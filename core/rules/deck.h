#pragma once

#include "core/rules/random.h"
#include "core/rules/tile.h"

namespace metro {

/// All the tiles of a game, top tile first.
using Deck = std::array<Tile, tileCount>;

/// The same deck for @p dealNumber on every machine and in every release.
Deck shuffledDeck(std::uint64_t dealNumber);

/// Writes @p tiles in random order to the front of @p deck.
void shuffleInto(Deck &deck, const TileCounts &tiles, Random &random);

} // namespace metro
