#include "ui/panels/detail_tabs.h"

#include "core/model/line_table_model.h"
#include "core/model/move_list_model.h"
#include "ui/common/buttons.h"
#include "ui/common/emblem.h"
#include "ui/common/language_and_look.h"
#include "ui/panels/unseen_tiles.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QPointer>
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
            option->icon = emblemIcon(Theme::current(), static_cast<Colour>(colour.toInt()));
        }
    }
};

/// Qt gives a screen reader's focus to any list whose current row changes, even a hidden one.
class FollowingList : public QListView
{
protected:
    // NOLINTBEGIN(bugprone-parent-virtual-call): QListView only adds the accessibility events.
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override
    {
        if (hasFocus())
            QListView::currentChanged(current, previous);
        else
            QAbstractItemView::currentChanged(current, previous);
    }

    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override
    {
        if (hasFocus())
            QListView::selectionChanged(selected, deselected);
        else
            QAbstractItemView::selectionChanged(selected, deselected);
    }
    // NOLINTEND(bugprone-parent-virtual-call)
};

/// Lights the line of the row that the pointer or the keyboard is on, until they leave.
class LineTable : public QTreeView
{
public:
    LineTable(BoardScene &scene, const LineTableModel &lines)
        : m_scene(&scene)
        , m_lines(lines)
    {
        setMouseTracking(true);
    }

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override
    {
        QTreeView::currentChanged(current, previous);
        if (isVisible())
            light(current);
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        QTreeView::focusOutEvent(event);
        light({});
    }

    bool viewportEvent(QEvent *event) override
    {
        if (event->type() == QEvent::MouseMove)
            light(indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()));
        else if (event->type() == QEvent::Leave)
            light({});
        return QTreeView::viewportEvent(event);
    }

private:
    void light(const QModelIndex &index)
    {
        const bool wasLighting = std::exchange(m_isLighting, index.isValid());
        if (m_scene && m_isLighting)
            m_scene->pointAt(geometry::signCentre(m_lines.stationOf(index)));
        else if (m_scene && wasLighting)
            m_scene->pointAt(std::nullopt);
    }

    /// A guarded pointer, because the board is destroyed before this table.
    QPointer<BoardScene> m_scene;
    const LineTableModel &m_lines;
    bool m_isLighting = false;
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
    // The tabs are buttons, because a QTabBar always has one tab selected.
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
    followLanguageAndLook(this, [this] { refresh(); });
}

QWidget *DetailTabs::createMoveList(TurnController &turn)
{
    auto *list = new FollowingList;
    auto *moves = new MoveListModel(turn.table(), this);
    prepare(list, moves, "moveList");
    list->setWordWrap(true);
    const auto showCursor = [=] {
        list->setCurrentIndex(moves->current());
        if (list->isVisible())
            list->scrollTo(list->currentIndex());
    };
    const auto goTo = [&turn, moves, showCursor](const QModelIndex &index) {
        turn.goTo(moves->cursorAt(index));
        // Going back may be help, which the person can decline.
        showCursor();
    };
    connect(list, &QListView::clicked, &turn, goTo);
    connect(list, &QListView::activated, &turn, goTo);
    connect(moves, &QAbstractItemModel::dataChanged, list, showCursor);
    connect(m_pages, &QStackedWidget::currentChanged, list, showCursor, Qt::QueuedConnection);
    followLanguageAndLook(list, [moves] { moves->refresh(); });
    return list;
}

QWidget *DetailTabs::createLineTable(BoardView &board)
{
    auto *lines = new LineTableModel(board.turn().table(), this);
    auto *table = new LineTable(board.boardScene(), *lines);
    prepare(table, lines, "lineTable");
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setStretchLastSection(false);
    table->header()->setDefaultSectionSize(fontMetrics().height() * 5);
    table->header()->setDefaultAlignment(Qt::AlignCenter);
    table->header()->setSectionResizeMode(LineTableModel::Owner, QHeaderView::Stretch);
    followLanguageAndLook(table, [lines] { lines->refresh(); });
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
