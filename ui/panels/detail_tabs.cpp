#include "ui/panels/detail_tabs.h"

#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/panels/line_table.h"
#include "ui/panels/move_list.h"
#include "ui/panels/unseen_tiles.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace metro {

namespace {

QWidget *onCard(QAbstractItemView *view, const char *name)
{
    view->setObjectName(name);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::TabFocus);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->viewport()->setAutoFillBackground(false);
    return view;
}

} // namespace

DetailTabs::DetailTabs(BoardView &board, Preferences &preferences, QAction *legend, QWidget *parent)
    : Card(parent)
    , m_preferences(preferences)
    , m_pages(new QStackedWidget)
{
    // The tabs are buttons, which leave the keyboard with the board when they are clicked.
    const auto tabButton = [](const char *name) { return panelButton(name, ButtonRole::Tab); };
    m_tabs = {{1, QT_TR_NOOP("Last moves"), settings::movesTab, tabButton("movesTab"),
               onCard(new MoveList(board), "moveList")},
              {2, QT_TR_NOOP("Lines"), settings::linesTab, tabButton("linesTab"),
               onCard(new LineTable(board), "lineTable")},
              {0, QT_TR_NOOP("Tiles left"), settings::unseenTab, tabButton("unseenTab"),
               new UnseenTiles(board.turn())}};
    auto *bar = new QHBoxLayout;
    bar->setSpacing(0);
    for (const Tab &tab : m_tabs) {
        tab.button->setCheckable(true);
        bar->addWidget(tab.button);
        m_pages->addWidget(tab.page);
        connect(tab.button, &QPushButton::clicked, this, [this, number = tab.number] {
            m_preferences.setOpenTab(number);
            refresh();
        });
    }
    m_legend = tabButton("legendButton");
    // It must not widen a narrow card, where it hides.
    m_legend->setMinimumWidth(1);
    bar->addStretch();
    bar->addWidget(m_legend);

    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    connect(m_legend, &QPushButton::clicked, legend, &QAction::trigger);
    connect(&preferences, &Preferences::changed, this, &DetailTabs::refresh);
    followLanguageAndLook(this, [this, layout] {
        const int line = fontMetrics().height();
        layout->setContentsMargins(line / 2, line / 3, line / 2, line / 2);
        m_pages->setMinimumHeight(2 * line);
        m_legend->setText(tr("Legend"));
        refresh();
    });
}

void DetailTabs::resizeEvent(QResizeEvent * /*event*/)
{
    refresh();
}

void DetailTabs::refresh()
{
    const Tab *open = nullptr;
    for (const Tab &tab : m_tabs) {
        if (m_preferences.isOn(tab.aid)
            && (open == nullptr || tab.number == m_preferences.openTab()))
            open = &tab;
    }
    int room = width() - fontMetrics().height();
    for (const Tab &tab : m_tabs) {
        tab.button->setText(tr(tab.title));
        tab.button->setVisible(m_preferences.isOn(tab.aid));
        tab.button->setChecked(&tab == open);
        tab.page->setAccessibleDescription(tr(tab.title));
        room -= tab.button->isHidden() ? 0 : tab.button->sizeHint().width();
    }
    m_legend->setVisible(room >= m_legend->sizeHint().width());
    if (open)
        m_pages->setCurrentWidget(open->page);
    // Shown before it has a parent, it would be a window.
    if (parentWidget() || !open)
        setVisible(open != nullptr);
}

} // namespace metro
