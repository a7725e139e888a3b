#pragma once

#include "core/game/duel.h"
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
    /// Whether @p other is this game with the same moves, or with the first of them.
    bool includes(const SavedGame &other) const;
    /// Takes over the help and the changes of seats that @p other knows of, if it is this game.
    void recallHelp(const SavedGame &other);

    Setup setup;
    Deck deck{};
    /// Legal moves only. Those from the cursor on were undone.
    std::vector<Move> moves;
    int cursor = 0;
    /// Lets the record count a game once. Empty in saves that other programs wrote.
    QString id;
    /// Who had a hint or a move taken back.
    SeatSet assisted{};
    /// Whether a seat has passed between a person and a computer, or to another level.
    bool seatsChanged = false;
    std::optional<BeforeHelp> beforeHelp{};

    bool operator==(const SavedGame &) const = default;
};

} // namespace metro
