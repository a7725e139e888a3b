#pragma once

#include "core/game/setup.h"
#include "core/rules/game_state.h"

#include <QString>

namespace metro {

/// A set-up and its moves. Board, hands and scores follow from these and are never stored.
struct SavedGame {
    /// A new game with an identity of its own.
    static SavedGame start(const Setup &setup, const Deck &deck);

    int playerCount() const { return static_cast<int>(setup.players.size()); }
    std::span<const Move> movesInForce() const { return std::span(moves).first(cursor); }
    GameState initialState() const { return {setup.seating(), setup.rules, deck}; }
    GameState stateAtCursor() const;

    Setup setup;
    Deck deck{};
    /// Legal moves only. Those from the cursor on were undone.
    std::vector<Move> moves;
    int cursor = 0;
    /// Lets the record count a game once. Empty in saves that other programs wrote.
    QString id;
    /// Whether a hint was given or a move taken back.
    bool assisted = false;

    bool operator==(const SavedGame &) const = default;
};

} // namespace metro
