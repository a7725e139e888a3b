#pragma once

#include "core/model/line_table_model.h"
#include "ui/board/board_view.h"

#include <QPointer>
#include <QTreeView>

namespace metro {

/// Every owned line. It lights the line of the row that the pointer or the keyboard is on.
class LineTable : public QTreeView
{
    Q_OBJECT

public:
    explicit LineTable(BoardView &board, QWidget *parent = nullptr);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void fitColumns();
    void light(const QModelIndex &index);

    /// A guarded pointer, because the board is destroyed before this table.
    QPointer<BoardScene> m_scene;
    LineTableModel *m_lines;
    bool m_isLighting = false;
};

} // namespace metro
