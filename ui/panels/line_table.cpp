#include "ui/panels/line_table.h"

#include "ui/board/board_geometry.h"
#include "ui/common/emblem.h"
#include "ui/common/language_and_look.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace metro {

namespace {

class EmblemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column()
            == static_cast<const QTreeView *>(parent())->header()->logicalIndexAt(0)) {
            const QVariant colour = index.siblingAtColumn(0).data(LineTableModel::colourRole);
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = emblemIcon(Theme::current(), static_cast<Colour>(colour.toInt()));
        }
    }
};

} // namespace

LineTable::LineTable(BoardView &board, QWidget *parent)
    : QTreeView(parent)
    , m_scene(&board.boardScene())
    , m_lines(new LineTableModel(board.turn().table(), this))
{
    setModel(m_lines);
    setItemDelegate(new EmblemDelegate(this));
    // Two names are likeliest to differ at their ends.
    setTextElideMode(Qt::ElideMiddle);
    setMouseTracking(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setDefaultAlignment(Qt::AlignCenter);
    header()->setSectionResizeMode(LineTableModel::Owner, QHeaderView::Stretch);
    followLanguageAndLook(this, [this] {
        m_lines->refresh();
        fitColumns();
    });
}

void LineTable::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

/// In a narrow table the emblem alone tells the owner, and the board tells the length.
void LineTable::fitColumns()
{
    const int line = fontMetrics().height();
    const bool isNarrow = width() < 19 * line;
    setColumnHidden(LineTableModel::Owner, isNarrow);
    setColumnHidden(LineTableModel::Passages, isNarrow);
    header()->setSectionResizeMode(LineTableModel::Number,
                                   isNarrow ? QHeaderView::Stretch : QHeaderView::Fixed);
    if (!isNarrow)
        header()->resizeSection(LineTableModel::Number, line * 11 / 2);
    for (const int column : {LineTableModel::Passages, LineTableModel::Points})
        header()->resizeSection(column, std::max(header()->sectionSizeHint(column), line * 4));
}

void LineTable::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (isVisible())
        light(current);
}

void LineTable::focusOutEvent(QFocusEvent *event)
{
    QTreeView::focusOutEvent(event);
    light({});
}

bool LineTable::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove)
        light(indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()));
    else if (event->type() == QEvent::Leave)
        light({});
    return QTreeView::viewportEvent(event);
}

void LineTable::light(const QModelIndex &index)
{
    const bool wasLighting = std::exchange(m_isLighting, index.isValid());
    if (m_scene && m_isLighting)
        m_scene->pointAt(geometry::signCentre(m_lines->stationOf(index)));
    else if (m_scene && wasLighting)
        m_scene->pointAt(std::nullopt);
}

} // namespace metro

#include "moc_line_table.cpp"
