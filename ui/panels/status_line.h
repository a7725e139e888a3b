#pragma once

#include "core/text/narrator.h"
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

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    using Telling = QString (Narrator::*)(const Position &, const Move &) const;

    void refresh();
    QString lastMoves(Telling tell) const;
    bool fits(const QString &message) const;
    QString adviceText() const;
    void announcePosition();
    void announce(const QString &message);

    BoardView &m_board;
    const TurnController &m_turn;
    const PublicTable &m_table;
    bool m_quiet = false;
};

} // namespace metro
