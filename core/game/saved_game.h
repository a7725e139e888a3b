#pragma once

#include "core/game/duel.h"
#include "core/game/events.h"
#include "core/rules/game_state.h"

#include <QString>

namespace metro {

/// A set-up and its moves. Board, hands and scores follow from these.
struct SavedGame {
    /// A new game with an identity of its own.
    static SavedGame start(const Setup &setup, const Deck &deck);

    int playerCount() const { return static_cast<int>(setup.players.size()); }
    std::span<const Move> movesInForce() const { return std::span(moves).first(cursor); }
    GameState initialState() const { return {setup.seating(), setup.rules, deck}; }
    GameState stateAtCursor() const;
    /// With every move in force, the undone ones too.
    SavedGame atFurthest() const;
    /// Whether it was played to its end or resigned, wherever the cursor now stands.
    bool hasEnded() const;
    /// As the game began, if its seats have changed since.
    std::optional<Duel> duel() const
    {
        return beforeHelp ? beforeHelp->duel : Duel::of(setup.players);
    }
    /// Whether @p other has the same start and the same moves, or the first of them.
    bool includes(const SavedGame &other) const;

    Setup setup;
    Deck deck{};
    /// Legal moves only. Those from the cursor on were undone.
    std::vector<Move> moves;
    int cursor = 0;
    /// What the library knows it by. Empty in saves that other programs wrote.
    QString id;
    Events events{};
    std::optional<BeforeHelp> beforeHelp{};

    bool operator==(const SavedGame &) const = default;
};

} // namespace metro
