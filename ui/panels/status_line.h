#pragma once

#include "ui/board/board_view.h"

#include <QLabel>

namespace metro {

/// The sentence under the board. It also tells screen readers of moves, refusals and hints.
class StatusLine : public QLabel
{
    Q_OBJECT

public:
    explicit StatusLine(BoardView &board, QWidget *parent = nullptr);

    /// For a table whose own panel explains the advice and the move.
    void setQuiet(bool quiet);

private:
    void refresh();
    QString lastMove() const;
    QString adviceText() const;
    void announcePosition();
    void announce(const QString &message);

    BoardView &m_board;
    const TurnController &m_turn;
    const GameModel &m_model;
    bool m_quiet = false;
};

} // namespace metro
