#pragma once

#include "core/text/story.h"
#include "ui/board/board_view.h"

class QGridLayout;

namespace metro {

/// What each tile has done since the player to move last laid one. Pointing at a row, or tabbing to
/// it, lights its line.
class RecentMoves : public QWidget
{
    Q_OBJECT

public:
    static constexpr int rowsInColumn = 3;

    explicit RecentMoves(BoardView &board, QWidget *parent = nullptr);

private:
    class RowButton;

    void refresh();

    const PublicTable &m_table;
    QGridLayout *m_grid;
    std::array<RowButton *, maxPlayers - 1> m_rows{};
};

} // namespace metro
