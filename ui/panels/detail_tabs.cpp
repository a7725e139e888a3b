#include "ui/panels/detail_tabs.h"

#include "core/text/languages.h"
#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/panels/line_table.h"
#include "ui/panels/move_list.h"
#include "ui/panels/unseen_tiles.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace metro {

namespace {

/// Asks for no more than its least size, whatever the lists in it would like.
class ModestStack : public QStackedWidget
{
public:
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSizeHint() const override { return minimumSize(); }
};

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

DetailTabs::DetailTabs(TableWidget &table, Preferences &preferences, QAction *legend,
                       QWidget *parent)
    : Card(parent)
    , m_table(table)
    , m_preferences(preferences)
    , m_pages(new ModestStack)
{
    BoardView &board = table.board();
    // The tabs are buttons, which leave the keyboard with the board when they are clicked.
    const auto tabButton = [](const char *name) { return panelButton(name, ButtonRole::Tab); };
    m_tabs = {{1, QT_TR_NOOP("Last moves"), settings::movesTab, tabButton("movesTab"),
               onCard(new MoveList(board), "moveList")},
              {2, QT_TR_NOOP("Lines"), settings::linesTab, tabButton("linesTab"),
               onCard(new LineTable(board), "lineTable")},
              {0, QT_TR_NOOP("Tiles left"), settings::unseenTab, tabButton("unseenTab"),
               new UnseenTiles(board.turn())}};
    auto *bar = new WrappingRow;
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
    bar->addStretch();
    bar->addWidget(m_legend);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    connect(m_legend, &QPushButton::clicked, legend, &QAction::trigger);
    connect(&table, &TableWidget::cardRoomChanged, this, &DetailTabs::refresh);
    connect(&board.turn(), &TurnController::viewersChanged, this, &DetailTabs::refresh);
    connect(&board.turn(), &TurnController::changed, this, [this] {
        if (m_reader != m_table.board().turn().reader())
            refresh();
    });
    connect(&board.turn().table(), &PublicTable::loaded, this, &DetailTabs::refresh);
    connect(&preferences, &Preferences::changed, this, &DetailTabs::refresh);
    followLanguageAndLook(this, [this, layout] {
        const int line = fontMetrics().height();
        layout->setContentsMargins(line / 2, line / 3, line / 2, line / 2);
        refresh();
    });
}

bool DetailTabs::isOffered(const Tab &tab) const
{
    // A job has no Lines tab, because its lines have no owners.
    return m_preferences.isOn(tab.aid)
           && !(m_table.board().turn().table().job()
                && qobject_cast<LineTable *>(tab.page) != nullptr);
}

void DetailTabs::refresh()
{
    m_reader = m_table.board().turn().reader();
    const InLanguage theirs(m_reader.language);
    m_legend->setText(tr("Legend"));
    const Tab *open = nullptr;
    for (const Tab &tab : m_tabs) {
        if (isOffered(tab) && !m_reader.isChild()
            && (open == nullptr || tab.number == m_preferences.openTab()))
            open = &tab;
    }
    // A cramped column scrolls anyway, so the lists get room to be read. The tiles cannot scroll.
    const int leastLines = open != nullptr && qobject_cast<UnseenTiles *>(open->page) ? 4 : 2;
    m_pages->setMinimumHeight((m_table.isCramped() ? 12 : leastLines) * fontMetrics().height());
    int room = m_table.cardRoom().width() - 2 * fontMetrics().height();
    for (const Tab &tab : m_tabs) {
        tab.button->setText(tr(tab.title));
        tab.button->setVisible(isOffered(tab));
        tab.button->setChecked(&tab == open);
        nameAloud(tab.page, tr(tab.title));
        room -= tab.button->isHidden() ? 0 : tab.button->sizeHint().width();
    }
    m_legend->setVisible(m_table.isCramped() || room >= m_legend->sizeHint().width());
    if (open)
        m_pages->setCurrentWidget(open->page);
    // Shown before it has a parent, it would be a window.
    if (parentWidget() || !open)
        setVisible(open != nullptr);
}

} // namespace metro

#include "moc_detail_tabs.cpp"
