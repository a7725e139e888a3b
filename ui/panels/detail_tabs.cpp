#include "ui/panels/detail_tabs.h"

#include "core/model/line_table_model.h"
#include "core/model/move_list_model.h"
#include "ui/board/emblem.h"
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

/// Unlike a QTabBar's, these tabs can all be off.
class TabButton : public QPushButton
{
public:
    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(20, 12); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::of(palette());
        QPainter painter(this);
        painter.setPen(isChecked() || underMouse() ? theme.text : theme.mutedText);
        painter.drawText(rect(), Qt::AlignCenter, text());
        if (isChecked())
            painter.fillRect(8, height() - 3, width() - 16, 3, theme.accent);
        if (hasFocus())
            painter.drawRect(rect().adjusted(1, 1, -2, -5));
    }
};

class EmblemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        static_assert(MoveListModel::seatRole == LineTableModel::seatRole);
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QVariant seat = index.data(MoveListModel::seatRole); seat.isValid()) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = emblemIcon(Theme::of(option->palette), seat.toInt());
        }
    }
};

void prepare(QAbstractItemView *view, QAbstractItemModel *model, const char *name)
{
    view->setObjectName(name);
    view->setModel(model);
    view->setItemDelegate(new EmblemDelegate(view));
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
    m_pages->addWidget(new UnseenTiles(board.turn()));
    m_pages->addWidget(createMoveList(board.turn().model()));
    m_pages->addWidget(createLineTable(board));

    auto *bar = new QHBoxLayout;
    bar->setSpacing(0);
    constexpr std::array names{"unseenTab", "movesTab", "linesTab"};
    for (int index = 0; index < tabCount; ++index) {
        QPushButton *tab = m_tabs[index] = new TabButton;
        tab->setObjectName(names[index]);
        tab->setCheckable(true);
        tab->setFocusPolicy(Qt::TabFocus);
        tab->setAttribute(Qt::WA_Hover);
        bar->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, index](bool checked) {
            m_preferences.setOpenTab(checked ? index : -1);
            refresh();
        });
    }
    bar->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 5);
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);

    connect(&preferences, &Preferences::changed, this, &DetailTabs::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget *DetailTabs::createMoveList(GameModel &game)
{
    auto *list = new QListView;
    auto *moves = new MoveListModel(game, this);
    prepare(list, moves, "moveList");
    list->setWordWrap(true);
    const auto goTo = [&game](const QModelIndex &index) { game.goTo(index.row()); };
    connect(list, &QListView::clicked, &game, goTo);
    connect(list, &QListView::activated, &game, goTo);
    const auto showCursor = [=, &game] {
        list->setCurrentIndex(moves->index(game.cursor()));
        if (list->isVisible())
            list->scrollTo(list->currentIndex());
    };
    connect(moves, &QAbstractItemModel::modelReset, list, showCursor);
    connect(m_pages, &QStackedWidget::currentChanged, list, showCursor, Qt::QueuedConnection);
    keepTranslated(list, [moves] { moves->refresh(); });
    return list;
}

QWidget *DetailTabs::createLineTable(BoardView &board)
{
    auto *table = new QTreeView;
    auto *lines = new LineTableModel(board.turn().model(), this);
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
            board.boardScene().pointAt(geometry::badgeCentre(lines->stationOf(index)));
    };
    connect(table, &QTreeView::entered, &board, light);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, &board, light);
    keepTranslated(table, [lines] { lines->refresh(); });
    return table;
}

void DetailTabs::refresh()
{
    using Option = Preferences::Option;
    constexpr std::array options{Option::UnseenTab, Option::MovesTab, Option::LinesTab};
    const QStringList titles{tr("Unseen tiles"), tr("Moves"), tr("Lines")};
    bool anyTab = false;
    bool isOpen = false;
    for (int index = 0; index < tabCount; ++index) {
        const bool isOffered = m_preferences.isOn(options[index]);
        m_tabs[index]->setText(titles[index]);
        m_tabs[index]->setVisible(isOffered);
        m_tabs[index]->setChecked(isOffered && m_preferences.openTab() == index);
        m_pages->widget(index)->setAccessibleDescription(titles[index]);
        if (m_tabs[index]->isChecked())
            m_pages->setCurrentIndex(index);
        anyTab = anyTab || isOffered;
        isOpen = isOpen || m_tabs[index]->isChecked();
    }
    m_pages->setVisible(isOpen);
    setSizePolicy(QSizePolicy::Preferred, isOpen ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    if (parentWidget() || !anyTab)
        setVisible(anyTab);
}

} // namespace metro
