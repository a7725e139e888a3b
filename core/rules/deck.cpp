#include "core/rules/deck.h"

namespace metro {

Deck shuffledDeck(std::uint64_t dealNumber)
{
    Deck deck;
    Random random(dealNumber);
    shuffleInto(deck, tilesInBox, random);
    return deck;
}

void shuffleInto(Deck &deck, const TileCounts &tiles, Random &random)
{
    std::size_t count = 0;
    for (int design = 0; design < designCount; ++design) {
        for (int copy = 0; copy < tiles[design]; ++copy)
            deck[count++] = Tile(design);
    }
    random.shuffle(std::span(deck).first(count));
}

} // namespace metro
