#pragma once

#include "core/game/saved_game.h"
#include "core/model/playable_table.h"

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

    void load(const SavedGame &game);
    SavedGame saved() const;

    const Players &players() const override { return m_start.setup.players; }
    /// Renames seats or hands them over. Their number stays the same.
    void setPlayers(const Players &players);

    const Position &position() const override { return m_state.position(); }
    SeatView view(Seat seat) const override { return m_state.view(seat); }

    int moveCount() const override { return m_undoStack.count(); }
    int cursor() const override { return m_undoStack.index(); }
    Move moveAt(int index) const override;
    const Position &positionBefore(int index) const override;

    std::optional<Refusal> play(const Move &move) override;
    void goTo(int cursor) override;
    void markAssisted(Seat seat);

    bool isModified() const { return !m_undoStack.isClean(); }
    void setModified(bool modified);

signals:
    /// A new move is in force, and neither the autosave nor a view knows yet. edited() follows.
    void extended();
    /// Something that saved() holds has changed, other than by load().
    void edited();

private:
    class MoveCommand;
    /// To be called before any help or change of seats.
    void noteStanding();
    const MoveCommand &commandAt(int index) const;
    /// Who gains if the undone moves are replaced.
    SeatSet secondTriers() const;

    /// The game before its first move.
    SavedGame m_start;
    GameState m_state;
    QUndoStack m_undoStack;
};

} // namespace metro
