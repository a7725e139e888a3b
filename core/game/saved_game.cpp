#include "core/game/saved_game.h"

namespace metro {

SavedGame SavedGame::start(const Setup &setup, const Deck &deck)
{
    return {setup, deck, {}, 0, newId()};
}

GameState SavedGame::initialState() const
{
    GameState state(setup.seating(), setup.rules, deck);
    for (const Move &move : opening)
        state.play(move);
    return state;
}

std::vector<Move> SavedGame::allMoves() const
{
    std::vector<Move> all = opening;
    all.insert(all.end(), moves.begin(), moves.end());
    return all;
}

std::vector<Move> SavedGame::movesOnBoard() const
{
    std::vector<Move> all = allMoves();
    all.resize(opening.size() + cursor);
    return all;
}

void SavedGame::takeOpening(int count)
{
    opening.assign(moves.begin(), moves.begin() + count);
    moves.erase(moves.begin(), moves.begin() + count);
    cursor -= count;
    setup.hasOpening = count > 0;
}

GameState SavedGame::stateAtCursor() const
{
    GameState state = initialState();
    for (const Move &move : movesInForce())
        state.play(move);
    return state;
}

SavedGame SavedGame::atFurthest() const
{
    SavedGame game = *this;
    game.cursor = static_cast<int>(moves.size());
    return game;
}

Players SavedGame::playersAt(const Position &position) const
{
    const int turns = position.tilesLaid() - placementsIn(opening);
    Players seated = setup.players;
    for (int step = 0; step < minPlayers && job; ++step) {
        const int place = (turns + step) % static_cast<int>(setup.crew.size());
        Player &player = seated[(position.turn() + step) % minPlayers];
        player = setup.crew[place];
        player.placeInCrew = place;
    }
    return seated;
}

bool SavedGame::hasEnded() const
{
    return events.resigned() != nobody || furthestPosition().isOver();
}

bool SavedGame::includes(const SavedGame &other) const
{
    const auto hasSameSide = [](const Player &one, const Player &another) {
        return one.team == another.team && one.headStart == another.headStart;
    };
    return deck == other.deck && opening == other.opening && job == other.job
           && setup.rules == other.setup.rules
           && std::ranges::equal(setup.players, other.setup.players, hasSameSide)
           && other.moves.size() <= moves.size()
           && std::equal(other.moves.begin(), other.moves.end(), moves.begin());
}

} // namespace metro
