#pragma once

#include "core/analysis/review.h"
#include "core/rules/deck.h"

namespace metro {

/// How the game might go on after @p better, which is the first of the moves. Of several imagined
/// games it is the one where @p better pays most nearly what the @p verdict expects.
std::vector<Move> sequelOf(const Verdict &verdict, const Move &better);

/// A deck with which @p moves can be played from the @p start. It rests on nothing but the moves,
/// so it holds no secret of the real one.
Deck deckAllowing(Position start, std::span<const Move> moves);

} // namespace metro
