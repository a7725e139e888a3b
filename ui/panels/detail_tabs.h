#pragma once

#include "ui/board/board_view.h"
#include "ui/panels/widgets.h"

class QStackedWidget;

namespace metro {

/// Unseen tiles, moves and lines. It stays folded until a tab is clicked, and folds on a second
/// click.
class DetailTabs : public Card
{
    Q_OBJECT

public:
    DetailTabs(BoardView &board, Preferences &preferences, QWidget *parent = nullptr);

private:
    static constexpr int tabCount = 3;

    QWidget *createMoveList(GameModel &game);
    QWidget *createLineTable(BoardView &board);
    void refresh();

    Preferences &m_preferences;
    std::array<QPushButton *, tabCount> m_tabs{};
    QStackedWidget *m_pages;
};

} // namespace metro
