#pragma once

#include "core/storage/saved_game.h"

#include <QObject>
#include <QUndoStack>

namespace metro {

/// The game on the table: the rules' state, its players and its undo stack. It hands out public
/// positions and single seats' views; the deck leaves it only inside a SavedGame.
class GameModel : public QObject
{
    Q_OBJECT

public:
    explicit GameModel(QObject *parent = nullptr);
    ~GameModel() override;
    Q_DISABLE_COPY_MOVE(GameModel)

    void load(const SavedGame &game);
    SavedGame saved() const;

    const Players &players() const { return m_start.setup.players; }
    /// Renames seats or hands them over. Their number stays the same.
    void setPlayers(const Players &players);
    SeatSet people() const;
    bool isComputersTurn() const;

    const Position &position() const { return m_state.position(); }
    SeatView view(Seat seat) const { return m_state.view(seat); }

    /// Includes the moves that can be redone.
    int moveCount() const { return m_undoStack.count(); }
    /// The number of moves in force.
    int cursor() const { return m_undoStack.index(); }
    Move moveAt(int index) const;
    const Position &positionBefore(int index) const;

    /// Plays @p move, or says why not.
    std::optional<Refusal> play(const Move &move);
    /// Undoes or redoes until @p cursor moves are in force.
    void goTo(int cursor);
    void markAssisted();

    bool isModified() const { return !m_undoStack.isClean(); }
    void setModified(bool modified);

signals:
    /// Another game is on the table. positionChanged() follows.
    void loaded();
    /// Sent once for any load, move, undo or redo, however many moves it spans.
    void positionChanged();
    /// Follows positionChanged() for a new move, which is then the last in force.
    void movePlayed();
    /// Follows positionChanged() for a load, undo or redo.
    void jumped();
    void playersChanged();
    /// Something that saved() holds has changed, other than by load().
    void edited();

private:
    class MoveCommand;
    const MoveCommand &commandAt(int index) const;

    /// The game before its first move.
    SavedGame m_start;
    GameState m_state;
    QUndoStack m_undoStack;
};

} // namespace metro
