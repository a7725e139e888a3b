#pragma once

#include "ui/board/board_view.h"
#include "ui/common/card.h"

#include <QPushButton>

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
    struct Tab {
        QPushButton *button;
        const char *title;
        settings::Switch aid;
    };

    QWidget *createMoveList(TurnController &turn);
    QWidget *createLineTable(BoardView &board);
    void refresh();

    Preferences &m_preferences;
    std::vector<Tab> m_tabs;
    QStackedWidget *m_pages;
};

} // namespace metro
