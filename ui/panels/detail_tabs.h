#pragma once

#include "core/model/preferences.h"
#include "ui/common/card.h"
#include "ui/panels/table_widget.h"

#include <vector>

class QPushButton;
class QStackedWidget;

namespace metro {

/// The last moves, the lines and the tiles left, in the room that the other cards leave.
class DetailTabs : public Card
{
    Q_OBJECT

public:
    DetailTabs(TableWidget &table, Preferences &preferences, QAction *legend,
               QWidget *parent = nullptr);

private:
    struct Tab {
        /// What Preferences::openTab() knows it by.
        int number;
        const char *title;
        settings::Switch aid;
        QPushButton *button;
        QWidget *page;
    };

    bool isOffered(const Tab &tab) const;
    void refresh();

    const TableWidget &m_table;
    Preferences &m_preferences;
    Viewer m_reader;
    std::vector<Tab> m_tabs;
    QStackedWidget *m_pages;
    QPushButton *m_legend = nullptr;
};

} // namespace metro
