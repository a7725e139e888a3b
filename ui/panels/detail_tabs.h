#pragma once

#include "core/model/preferences.h"
#include "ui/board/board_view.h"
#include "ui/common/card.h"

#include <vector>

class QPushButton;
class QStackedWidget;

namespace metro {

/// The last moves, the lines and the tiles left, in the room that the other cards leave.
class DetailTabs : public Card
{
    Q_OBJECT

public:
    DetailTabs(BoardView &board, Preferences &preferences, QAction *legend,
               QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Tab {
        /// What Preferences::openTab() knows it by.
        int number;
        const char *title;
        settings::Switch aid;
        QPushButton *button;
        QWidget *page;
    };

    void refresh();

    Preferences &m_preferences;
    std::vector<Tab> m_tabs;
    QStackedWidget *m_pages;
    QPushButton *m_legend = nullptr;
};

} // namespace metro
