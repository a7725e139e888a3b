#pragma once

#include "ui/common/fitted_label.h"
#include "ui/panels/recent_moves.h"
#include "ui/panels/table_announcer.h"

namespace metro {

/// The strip under the board: a refusal or the track that is pointed at, and otherwise
/// the last moves.
class StatusLine : public FittedLabel
{
    Q_OBJECT

public:
    explicit StatusLine(BoardView &board, QWidget *parent = nullptr);

    /// For a table whose own panel explains the advice and the move.
    void setQuiet(bool quiet);

private:
    void refresh();

    BoardView &m_board;
    const TurnController &m_turn;
    TableAnnouncer *m_announcer;
    RecentMoves *m_moves;
    bool m_quiet = false;
};

} // namespace metro
