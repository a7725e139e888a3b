#pragma once

#include "core/rules/grid.h"

#include <QAccessibleWidget>
#include <QCoreApplication>

namespace metro {

class BoardView;

/// Presents the board to screen readers as a table of 64 squares. QGraphicsView offers them
/// nothing. Its role is a group, since in a table Orca reads out all of each row that it enters.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface
{
    Q_DECLARE_TR_FUNCTIONS(AccessibleBoard)

public:
    /// Makes Qt use this class for every BoardView.
    static void install();
    static void notifyCursorMoved(BoardView &view);

    explicit AccessibleBoard(BoardView *view);
    ~AccessibleBoard() override;
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    void *interface_cast(QAccessible::InterfaceType type) override;
    QString text(QAccessible::Text kind) const override;
    int childCount() const override;
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;

    int rowCount() const override;
    int columnCount() const override;
    QAccessibleInterface *cellAt(int row, int column) const override;
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }

    // Squares take the focus but cannot be selected.
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent * /*event*/) override {}

private:
    class Cell;

    BoardView *m_view;
    QList<QAccessible::Id> m_cells;
};

} // namespace metro
