#include "app/tools/mining/mined_game.h"

#include "core/engine/computer.h"

namespace metro::mining {

MinedGame::MinedGame(int dealNumber)
    : deal(dealNumber)
{
    GameState state(minPlayers, {}, shuffledDeck(deal));
    while (!state.position().isOver()) {
        moves.push_back(chooseMove(state.moverView(), Level::Skilled, deal));
        state.play(moves.back());
    }
}

std::span<const Move> MinedGame::movesUntil(int tiles) const
{
    std::size_t count = 0;
    for (; tiles > 0 && count < moves.size(); ++count)
        tiles -= moves[count].isDraw ? 0 : 1;
    return std::span(moves).first(count);
}

GameState MinedGame::stateAt(int tiles) const
{
    GameState state(minPlayers, {}, shuffledDeck(deal));
    for (const Move &move : movesUntil(tiles))
        state.play(move);
    return state;
}

std::string notationOf(std::span<const Move> moves)
{
    std::string text;
    for (const Move &move : moves) {
        text += text.empty() ? "" : " ";
        text += move.isDraw ? "draw"
                            : std::string(move.tile.code()) + '@'
                                  + static_cast<char>('A' + columnOf(move.square))
                                  + static_cast<char>('1' + rowOf(move.square));
    }
    return text;
}

} // namespace metro::mining
