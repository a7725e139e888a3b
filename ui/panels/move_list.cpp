#include "ui/panels/move_list.h"

#include "ui/common/emblem.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace metro {

namespace {

class MoveDelegate : public QStyledItemDelegate
{
public:
    explicit MoveDelegate(MoveListModel &moves)
        : QStyledItemDelegate(&moves)
        , m_moves(moves)
    {
    }

    /// Room for a long sentence, so that no row needs its own before it is in sight.
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        constexpr int longSentence = 38;
        const int line = option.fontMetrics.height();
        const int lines =
            std::clamp(longSentence * line / std::max(option.widget->width(), 1) + 1, 2, 5);
        return {0, line * lines + line / 8};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        const qreal line = option.fontMetrics.height();
        const QRectF row = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        if (hasFocus || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(hasFocus ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
            painter->setBrush(theme.activeRow);
            painter->drawRoundedRect(row.adjusted(1, 1, -1, -1), line / 4, line / 4);
        }
        if (const QVariant colour = index.data(MoveListModel::colourRole); colour.isValid())
            paintEmblem(*painter, theme, static_cast<Colour>(colour.toInt()),
                        {row.left() + 0.7 * line, row.center().y()}, 0.3 * line);
        QFont font = drawingFont(QFontInfo(option.font).pixelSize(), QFont::Normal);
        font.setStrikeOut(m_moves.isUndone(index));
        drawFittedText(*painter, row.adjusted(1.45 * line, -1, 0, 1), index.data().toString(),
                       {font, m_moves.isNews(index) ? theme.text : theme.mutedText});
        painter->restore();
    }

private:
    const MoveListModel &m_moves;
};

} // namespace

MoveList::MoveList(BoardView &board, QWidget *parent)
    : QListView(parent)
    , m_turn(board.turn())
    , m_scene(&board.boardScene())
    , m_moves(new MoveListModel(m_turn.table(), this))
{
    setModel(m_moves);
    setItemDelegate(new MoveDelegate(*m_moves));
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);

    // Not activated(): on some desktops that is a single click, which must not undo anything.
    connect(this, &QListView::doubleClicked, this, &MoveList::goTo);
    // A press lights the line too, because a finger cannot hover.
    connect(this, &QListView::pressed, this, &MoveList::light);
    connect(&m_turn.table(), &PublicTable::positionChanged, this, [this] {
        light({});
        scrollTo(m_moves->current());
    });
    connect(&m_turn, &TurnController::changed, this, &MoveList::followReader);
    connect(&m_turn, &TurnController::viewersChanged, this, &MoveList::followReader);
    followLanguageAndLook(this, [this] {
        followReader();
        m_moves->refresh();
    });
}

void MoveList::followReader()
{
    const Viewer reader = m_turn.reader();
    m_moves->setLanguage(reader.language);
    if (const qreal scale = reader.textScale(); std::exchange(m_scale, scale) != scale)
        doItemsLayout();
}

void MoveList::initViewItemOption(QStyleOptionViewItem *option) const
{
    QListView::initViewItemOption(option);
    option->font = scaledFont(option->font, m_scale);
    option->fontMetrics = QFontMetrics(option->font);
}

void MoveList::light(const QModelIndex &index)
{
    if (m_scene)
        m_scene->spotlight(m_moves->lineAt(index));
}

void MoveList::goTo(const QModelIndex &index)
{
    if (index.isValid())
        m_turn.goTo(m_moves->cursorAt(index));
}

bool MoveList::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove)
        light(indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()));
    else if (event->type() == QEvent::Leave)
        light({});
    return QListView::viewportEvent(event);
}

void MoveList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        goTo(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void MoveList::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setCurrentIndex(m_moves->current());
    QListView::focusInEvent(event);
    light(currentIndex());
}

void MoveList::focusOutEvent(QFocusEvent *event)
{
    QListView::focusOutEvent(event);
    light({});
}

/// Qt gives a screen reader's focus to any list whose current row changes, so a list that lacks the
/// keyboard keeps quiet.
void MoveList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    if (!hasFocus())
        return;
    QListView::currentChanged(current, previous);
    light(current);
}

/// All rows have one height, so there is no need to lay them out and paint them all again.
void MoveList::dataChanged(const QModelIndex &first, const QModelIndex &last,
                           const QList<int> &roles)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QListView only adds that layout.
    QAbstractItemView::dataChanged(first, last, roles);
}

} // namespace metro

#include "moc_move_list.cpp"
