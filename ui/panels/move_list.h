#pragma once

#include "core/model/move_list_model.h"
#include "ui/board/board_view.h"

#include <QListView>
#include <QPointer>

namespace metro {

/// What each tile did, the latest first. Pointing at a row lights its line, and a double click or
/// Enter goes to that position.
class MoveList : public QListView
{
    Q_OBJECT

public:
    explicit MoveList(BoardView &board, QWidget *parent = nullptr);

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void dataChanged(const QModelIndex &first, const QModelIndex &last,
                     const QList<int> &roles) override;

private:
    void followReader();
    void light(const QModelIndex &index);
    void goTo(const QModelIndex &index);

    TurnController &m_turn;
    /// A guarded pointer, because the board is destroyed before this list.
    QPointer<BoardScene> m_scene;
    MoveListModel *m_moves;
    qreal m_scale = 1;
};

} // namespace metro
