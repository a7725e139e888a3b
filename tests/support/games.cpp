#include "tests/support/games.h"
#include "core/engine/computer.h"

#include <deque>

using namespace Qt::StringLiterals;

namespace metro::test {

Tile tile(std::string_view code)
{
    return Tile::fromCode(code).value();
}

Square at(std::string_view name)
{
    return squareAt(name[1] - '1', name[0] - 'A');
}

Move place(std::string_view code, std::string_view square, int turns)
{
    return Move::place(tile(code), at(square), turns);
}

Setup people(int count, const Rules &rules)
{
    return {Players(count), rules};
}

Setup against(Level level)
{
    return {{{u"Anna"_s, {}}, {{}, level}}, {}};
}

Setup awkwardNames(const Rules &rules)
{
    return {{{u"<b>A"_s, {}},
             {u"Tom & Jo"_s, {}},
             {u"%2"_s, {}},
             {u"Zoë 😀"_s, {}},
             {u"Marie-Hélène de la Rochefoucauld-Dupont"_s, {}},
             {QString(maxNameLength, u'W'), {}}},
            rules};
}

std::vector<Rules> allVariants()
{
    std::vector<Rules> variants;
    for (const bool rotation : {false, true}) {
        for (int handSize = 1; handSize <= maxHandSize; ++handSize) {
            for (const ShortLines reading : allShortLines)
                variants.push_back({rotation, handSize, reading});
        }
    }
    return variants;
}

Deck deckOf(std::initializer_list<std::string_view> codes)
{
    Deck deck = shuffledDeck(1);
    auto *next = deck.data();
    for (const std::string_view code : codes) {
        std::iter_swap(next, std::find(next, deck.data() + deck.size(), tile(code)));
        ++next;
    }
    return deck;
}

SavedGame twoStraights(const Setup &setup, char column)
{
    return {setup,
            deckOf({"aaaa", "aaaa", "aaaa"}),
            {place("aaaa", std::string{column, '1'}), place("aaaa", std::string{column, '2'})},
            2,
            newId()};
}

QString fingerprintOf(Level level, int tiles)
{
    QByteArray played;
    GameState state = randomGame(people(2), 7, tiles).stateAtCursor();
    while (!state.position().isOver()) {
        const Move move = chooseMove(state.moverView(), level, 1, {.threads = 2});
        played += QByteArray::number(move.isDraw ? -1 : move.square);
        state.play(move);
    }
    return QString::number(qChecksum(played));
}

SavedGame randomGame(const Setup &setup, std::uint64_t seed, int tiles)
{
    SavedGame game = SavedGame::start(setup, shuffledDeck(seed));
    Random random(seed, 1);
    for (GameState state = game.initialState(); state.position().tilesLaid() < tiles;
         ++game.cursor) {
        const std::vector<Move> moves = state.moverView().legalMoves();
        const bool draws = state.position().canDraw() && random.below(5) == 0;
        game.moves.push_back(draws ? Move::draw()
                                   : moves[random.below(static_cast<int>(moves.size()))]);
        state.play(game.moves.back());
    }
    return game;
}

SavedGame withOtherHiddenTiles(SavedGame game, Seat keptHand)
{
    // Follows each tile's place in the deck through the game.
    std::array<std::deque<int>, maxPlayers> hands;
    int top = 0;
    for (; top < game.playerCount() * game.setup.rules.handSize; ++top)
        hands[top % game.playerCount()].push_back(top);
    Position position = game.initialState().position();
    for (const Move &move : game.moves) {
        std::deque<int> &hand = hands[position.turn()];
        if (move.isDraw) {
            ++top;
        } else if (!position.hasDrawn()) {
            hand.erase(std::find_if(hand.begin(), hand.end(),
                                    [&](int index) { return game.deck[index] == move.tile; }));
            if (top < tileCount)
                hand.push_back(top++);
        }
        position.play(move);
    }

    std::vector<int> hidden;
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        if (seat != keptHand)
            hidden.insert(hidden.end(), hands[seat].begin(), hands[seat].end());
    }
    for (; top < tileCount; ++top)
        hidden.push_back(top);
    for (std::size_t index = 0; index < hidden.size() / 2; ++index)
        std::swap(game.deck[hidden[index]], game.deck[hidden[hidden.size() - 1 - index]]);
    return game;
}

} // namespace metro::test
