#pragma once

#include "core/game/duel.h"
#include "core/game/events.h"
#include "core/game/job.h"
#include "core/rules/game_state.h"

#include <QString>

namespace metro {

/// A set-up and its moves. Board, hands and scores follow from these.
struct SavedGame {
    /// A new game with an identity of its own.
    static SavedGame start(const Setup &setup, const Deck &deck);

    int playerCount() const { return static_cast<int>(setup.players.size()); }
    std::span<const Move> movesInForce() const { return std::span(moves).first(cursor); }
    /// After the opening, where the players take over.
    GameState initialState() const;
    /// The opening, and then the moves in force.
    std::vector<Move> movesOnBoard() const;
    /// Turns the first @p count moves into the opening. They must be in force.
    void takeOpening(int count);
    /// The opening, and then every move. Files and the library hold them so.
    std::vector<Move> allMoves() const;
    GameState stateAtCursor() const;
    /// With every move in force, the undone ones too.
    SavedGame atFurthest() const;
    Position furthestPosition() const { return atFurthest().stateAtCursor().position(); }
    /// Who sits where at a @p position of this game. Of a crew, they are the member to move and the
    /// next.
    Players playersAt(const Position &position) const;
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
    /// What the library knows it by. A save may have none.
    QString id;
    Events events{};
    std::optional<BeforeHelp> beforeHelp{};
    /// The moves that came with the deal, before all others. Nobody made them, so the cursor does
    /// not count them.
    std::vector<Move> opening{};
    /// There is one exactly if the set-up has a crew.
    std::optional<Job> job{};

    bool operator==(const SavedGame &) const = default;
};

} // namespace metro
