#pragma once

#include "core/rules/game_state.h"
#include "core/rules/level.h"

#include <QString>

namespace metro {

inline constexpr int maxNameLength = 40;

struct Player {
    /// As typed. Empty stands for a default name, which follows the language.
    QString name;
    std::optional<Level> computer;

    bool operator==(const Player &) const = default;
};
using Players = std::vector<Player>;

/// What is chosen before a game.
struct Setup {
    Players players;
    Rules rules;

    bool operator==(const Setup &) const = default;
};

/// A set-up and its moves. Board, hands and scores follow from these and are never stored.
struct SavedGame {
    /// A new game with an identity of its own.
    static SavedGame start(const Setup &setup, const Deck &deck);

    int playerCount() const { return static_cast<int>(setup.players.size()); }
    std::span<const Move> movesInForce() const { return std::span(moves).first(cursor); }
    GameState initialState() const { return {playerCount(), setup.rules, deck}; }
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
