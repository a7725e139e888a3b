#include "ui/board/accessible_board.h"

#include "core/text/narrator.h"
#include "ui/board/board_view.h"

#include <QPointer>

namespace metro {

class AccessibleBoard::Cell : public QAccessibleInterface,
                              public QAccessibleTableCellInterface,
                              public QAccessibleActionInterface
{
public:
    Cell(BoardView *view, Square square)
        : m_view(view)
        , m_square(square)
    {
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface *>(this);
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface *>(this);
        return nullptr;
    }

    bool isValid() const override { return !m_view.isNull(); }
    QObject *object() const override { return nullptr; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessibleInterface *parent() const override { return table(); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}

    QRect rect() const override
    {
        return m_view->rectOf(m_square).translated(m_view->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_view->cursorSquare() == m_square;
        return state;
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? m_view->describe(m_square) : QString();
    }

    QAccessibleInterface *table() const override
    {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    int rowIndex() const override { return rowOf(m_square); }
    int columnIndex() const override { return columnOf(m_square); }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface *> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface *> columnHeaderCells() const override { return {}; }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString & /*name*/) const override { return {}; }
    void doAction(const QString &name) override
    {
        m_view->setFocus();
        m_view->moveCursorTo(m_square);
        if (name == pressAction())
            m_view->activate(m_square);
    }

private:
    QPointer<BoardView> m_view;
    Square m_square;
};

namespace {

QAccessibleInterface *createAccessibleBoard(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<BoardView *>(object);
    return view ? new AccessibleBoard(view) : nullptr;
}

void notifyAboutCursor(BoardView &view, QAccessible::Event kind)
{
    if (!QAccessible::isActive() || !view.hasFocus())
        return;
    QAccessibleEvent event(QAccessible::queryAccessibleInterface(&view)->focusChild(), kind);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void AccessibleBoard::install()
{
    QAccessible::installFactory(createAccessibleBoard);
}

void AccessibleBoard::notifyCursorMoved(BoardView &view)
{
    // The name is refreshed first, or the screen reader would say the one that it remembers from an
    // earlier turn.
    notifyAboutCursor(view, QAccessible::NameChanged);
    notifyAboutCursor(view, QAccessible::Focus);
}

AccessibleBoard::AccessibleBoard(BoardView *view)
    : QAccessibleWidget(view, QAccessible::Grouping)
    , m_view(view)
{
    for (Square square = 0; square < squareCount; ++square)
        m_cells << QAccessible::registerAccessibleInterface(new Cell(view, square));
}

AccessibleBoard::~AccessibleBoard()
{
    for (const QAccessible::Id cell : std::as_const(m_cells))
        QAccessible::deleteAccessibleInterface(cell);
}

void *AccessibleBoard::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableInterface)
        return static_cast<QAccessibleTableInterface *>(this);
    return QAccessibleWidget::interface_cast(type);
}

QString AccessibleBoard::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Name ? tr("Board") : QAccessibleWidget::text(kind);
}

int AccessibleBoard::childCount() const
{
    return squareCount;
}

QAccessibleInterface *AccessibleBoard::child(int index) const
{
    return QAccessible::accessibleInterface(m_cells.value(index));
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface *child) const
{
    for (Square square = 0; square < squareCount; ++square) {
        if (this->child(square) == child)
            return square;
    }
    return -1;
}

QAccessibleInterface *AccessibleBoard::childAt(int x, int y) const
{
    const auto square =
        geometry::squareUnder(m_view->mapToScene(m_view->mapFromGlobal(QPoint(x, y))));
    return square ? child(*square) : nullptr;
}

QAccessibleInterface *AccessibleBoard::focusChild() const
{
    return child(m_view->cursorSquare());
}

int AccessibleBoard::rowCount() const
{
    return boardSize;
}

int AccessibleBoard::columnCount() const
{
    return boardSize;
}

QAccessibleInterface *AccessibleBoard::cellAt(int row, int column) const
{
    return isOnBoard(row, column) ? child(squareAt(row, column)) : nullptr;
}

QString AccessibleBoard::rowDescription(int row) const
{
    return Narrator::squareName(squareAt(row, 0)).sliced(1);
}

QString AccessibleBoard::columnDescription(int column) const
{
    return Narrator::squareName(squareAt(0, column)).first(1);
}

} // namespace metro
