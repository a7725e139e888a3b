#pragma once

#include "core/game/saved_game.h"
#include "core/model/playable_table.h"
#include "core/progress/origin.h"

#include <QUndoStack>

namespace metro {

/// The game on the table, hidden tiles included, and its undo stack. It is for controllers.
class GameModel : public PlayableTable
{
    Q_OBJECT

public:
    explicit GameModel(QObject *parent = nullptr);
    ~GameModel() override;
    Q_DISABLE_COPY_MOVE(GameModel)

    /// Returns whether the person wants this kind of help, though the game then earns less.
    using HelpQuestion = std::function<bool(Event)>;
    void setHelpQuestion(HelpQuestion question) { m_helpQuestion = std::move(question); }

    void load(const SavedGame &game, const Origin &origin = {});
    SavedGame saved() const;

    const Origin &origin() const { return m_origin; }
    /// For when the library has made the game free, or a later attempt.
    void setOrigin(const Origin &origin) { m_origin = origin; }
    const Events &events() const { return m_start.events; }
    WhatCounts counts() const { return whatCounts(m_origin, events()); }
    /// Whether it was played to its end or resigned, wherever the cursor now stands.
    bool hasEnded() const;
    Seat resigned() const override;
    bool resultStands() const override { return hasEnded() && counts().resultStands; }

    const Setup &setup() const { return m_start.setup; }
    const Players &players() const override { return m_seated; }
    Players playersAt(const Position &position) const override
    {
        return m_start.playersAt(position);
    }
    int turnsPerRound() const override { return static_cast<int>(setup().participants().size()); }
    const std::optional<Job> &job() const override { return m_start.job; }
    std::span<const Move> opening() const override { return m_start.opening; }
    /// Renames seats or hands them over, which is a kind of help. Their number stays the same.
    void setPlayers(const Players &players);
    /// For the same participants under their present names and faces. That does not change the
    /// game.
    void renamePlayers(const Players &players);

    const Position &position() const override { return m_state.position(); }
    SeatView view(Seat seat) const override { return m_state.view(seat); }

    int moveCount() const override { return m_undoStack.count(); }
    int cursor() const override { return m_undoStack.index(); }
    Move moveAt(int index) const override;
    const Position &positionBefore(int index) const override;

    std::optional<Refusal> play(const Move &move) override;
    void goTo(int cursor) override;
    /// The one door to every kind of help. It asks first if that would cost something, and notes
    /// the help. Returns whether it may be given.
    bool requestHelp(Event kind, SeatSet seats);

    bool isModified() const { return !m_undoStack.isClean(); }
    void setModified(bool modified);

signals:
    /// A different move has been made in a game whose result stands, so this is now a free game
    /// with an id of its own. extended() follows.
    void becameCopy();
    /// A new move is in force, and neither the library nor a view knows yet. edited() follows.
    void extended();
    /// Something that saved() holds has changed, other than by load().
    void edited();

private:
    class MoveCommand;
    bool mayHelp(Event kind);
    void noteHelp(Event kind, SeatSet seats);
    void becomeCopy();
    void reseat() { m_seated = playersAt(position()); }
    /// As far as the game has come, with the undone moves too.
    Position furthest() const;
    const MoveCommand &commandAt(int index) const;
    /// Who gains if the undone moves are replaced.
    SeatSet secondTriers() const;

    /// The game before its first move.
    SavedGame m_start;
    Origin m_origin;
    HelpQuestion m_helpQuestion;
    GameState m_state;
    QUndoStack m_undoStack;
    /// It follows the position.
    Players m_seated = m_start.setup.players;
};

} // namespace metro
