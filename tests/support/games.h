#pragma once

#include "core/game/saved_game.h"

namespace metro::test {

Tile tile(std::string_view code);
/// Such as "C8".
Square at(std::string_view name);
Move place(std::string_view code, std::string_view square, int turns = 0);

Setup people(int count, const Rules &rules = {});
/// Anna in seat 0.
Setup against(Level level);
/// Six names that try to be markup, placeholders and too long.
Setup awkwardNames(const Rules &rules = {});
std::vector<Rules> allVariants();

/// A deck that begins with @p codes.
Deck deckOf(std::initializer_list<std::string_view> codes);
/// Two straight tiles lie at the top of this @p column, and seat 0 holds a third.
SavedGame twoStraights(const Setup &setup, char column);
/// A checksum of how @p level ends a game that has @p tiles laid.
QString fingerprintOf(Level level, int tiles);
/// A game of random moves, draws among them, until @p tiles are laid.
SavedGame randomGame(const Setup &setup, std::uint64_t seed, int tiles = tileCount);
/// The same game with every tile changed about that has not been laid, except those of @p keptHand.
SavedGame withOtherHiddenTiles(SavedGame game, Seat keptHand = nobody);

} // namespace metro::test
