#include "ui/panels/detail_tabs.h"

#include "core/model/line_table_model.h"
#include "core/model/move_list_model.h"
#include "ui/common/emblem.h"
#include "ui/panels/unseen_tiles.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace metro {

namespace {

class EmblemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        static_assert(MoveListModel::colourRole == LineTableModel::colourRole);
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QVariant colour = index.data(MoveListModel::colourRole); colour.isValid()) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon =
                emblemIcon(Theme::of(option->palette), static_cast<Colour>(colour.toInt()));
        }
    }
};

void prepare(QAbstractItemView *view, QAbstractItemModel *model, const char *name)
{
    view->setObjectName(name);
    view->setModel(model);
    view->setItemDelegate(new EmblemDelegate(view));
    view->setTextElideMode(Qt::ElideMiddle);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::TabFocus);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->viewport()->setAutoFillBackground(false);
}

} // namespace

DetailTabs::DetailTabs(BoardView &board, Preferences &preferences, QWidget *parent)
    : Card(parent)
    , m_preferences(preferences)
    , m_pages(new QStackedWidget)
{
    auto *bar = new QHBoxLayout;
    bar->setSpacing(0);
    // Buttons, since the tabs of a QTabBar cannot all be off.
    const auto addTab = [&](const char *name, const char *title, const settings::Switch &aid,
                            QWidget *page) {
        const int index = m_pages->addWidget(page);
        QPushButton *button = panelButton(name, ButtonRole::Tab);
        button->setCheckable(true);
        bar->addWidget(button);
        m_tabs.push_back({button, title, aid});
        connect(button, &QPushButton::clicked, this, [this, index] {
            m_preferences.setOpenTab(m_preferences.openTab() == index ? -1 : index);
            refresh();
        });
    };
    addTab("unseenTab", QT_TR_NOOP("Unseen tiles"), settings::unseenTab,
           new UnseenTiles(board.turn()));
    addTab("movesTab", QT_TR_NOOP("Moves"), settings::movesTab, createMoveList(board.turn()));
    addTab("linesTab", QT_TR_NOOP("Lines"), settings::linesTab, createLineTable(board));
    bar->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 5);
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);

    connect(&preferences, &Preferences::changed, this, &DetailTabs::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget *DetailTabs::createMoveList(TurnController &turn)
{
    const PublicTable &game = turn.table();
    auto *list = new QListView;
    auto *moves = new MoveListModel(game, this);
    prepare(list, moves, "moveList");
    list->setWordWrap(true);
    const auto goTo = [&turn](const QModelIndex &index) { turn.goTo(index.row()); };
    connect(list, &QListView::clicked, &game, goTo);
    connect(list, &QListView::activated, &game, goTo);
    const auto showCursor = [=, &game] {
        list->setCurrentIndex(moves->index(game.cursor()));
        if (list->isVisible())
            list->scrollTo(list->currentIndex());
    };
    connect(moves, &QAbstractItemModel::dataChanged, list, showCursor);
    connect(m_pages, &QStackedWidget::currentChanged, list, showCursor, Qt::QueuedConnection);
    keepTranslated(list, [moves] { moves->refresh(); });
    return list;
}

QWidget *DetailTabs::createLineTable(BoardView &board)
{
    auto *table = new QTreeView;
    auto *lines = new LineTableModel(board.turn().table(), this);
    prepare(table, lines, "lineTable");
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setMouseTracking(true);
    table->header()->setStretchLastSection(false);
    table->header()->setDefaultSectionSize(fontMetrics().height() * 5);
    table->header()->setDefaultAlignment(Qt::AlignCenter);
    table->header()->setSectionResizeMode(LineTableModel::Owner, QHeaderView::Stretch);
    const auto light = [&board, lines](const QModelIndex &index) {
        if (index.isValid())
            board.boardScene().pointAt(geometry::signCentre(lines->stationOf(index)));
    };
    connect(table, &QTreeView::entered, &board, light);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, &board, light);
    keepTranslated(table, [lines] { lines->refresh(); });
    return table;
}

void DetailTabs::refresh()
{
    bool anyTab = false;
    bool isOpen = false;
    for (int index = 0; index < std::ssize(m_tabs); ++index) {
        const Tab &tab = m_tabs[index];
        const bool isOffered = m_preferences.isOn(tab.aid);
        const bool isChosen = isOffered && m_preferences.openTab() == index;
        tab.button->setText(tr(tab.title));
        tab.button->setVisible(isOffered);
        tab.button->setChecked(isChosen);
        m_pages->widget(index)->setAccessibleDescription(tr(tab.title));
        if (isChosen)
            m_pages->setCurrentIndex(index);
        anyTab = anyTab || isOffered;
        isOpen = isOpen || isChosen;
    }
    m_pages->setVisible(isOpen);
    setSizePolicy(QSizePolicy::Preferred, isOpen ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    if (parentWidget() || !anyTab)
        setVisible(anyTab);
}

} // namespace metro
