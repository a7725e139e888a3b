#pragma once

#include "core/game/job.h"
#include "core/game/setup.h"
#include "core/rules/position.h"

#include <QObject>

#include <span>

namespace metro {

/// A game as somebody who walks past the table sees it: read-only, and with no hidden tile. Views
/// get this and never the GameModel behind it.
class PublicTable : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual const Players &players() const = 0;
    virtual const Position &position() const = 0;
    /// Who sat where at an earlier @p position. That changes only in a job.
    virtual Players playersAt(const Position & /*position*/) const { return players(); }
    /// From one turn of a player to their next.
    virtual int turnsPerRound() const { return position().playerCount(); }
    /// If the table has a job of the Works.
    virtual const std::optional<Job> &job() const;
    /// The moves that came with the deal. They are not counted below.
    virtual std::span<const Move> opening() const { return {}; }

    /// Includes the moves that can be redone.
    virtual int moveCount() const = 0;
    /// The number of moves in force.
    virtual int cursor() const = 0;
    virtual Move moveAt(int index) const = 0;
    virtual const Position &positionBefore(int index) const = 0;

    /// Who has given up at this position, or nobody.
    virtual Seat resigned() const { return nobody; }

    /// Whether a different move would start a copy, and not replace the later moves.
    virtual bool resultStands() const { return false; }
    /// Whether no move can be made here.
    bool isOver() const { return position().isOver() || resigned() != nobody; }
    /// Before the first move, and after any opening.
    const Position &start() const { return cursor() > 0 ? positionBefore(0) : position(); }
    std::vector<Move> movesInForce() const;
    /// The opening, and then the moves in force.
    std::vector<Move> movesOnBoard() const;
    SeatSet people() const;
    bool isComputersTurn() const;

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
};

} // namespace metro
