#pragma once

#include "ui/board/move_animator.h"
#include "ui/panels/status_line.h"

class QBoxLayout;
class QScrollArea;

namespace metro {

/// A board with a sentence below it, and cards beside it or, in a narrow window, under it. The
/// game, the tutorial and the review each have one.
class TableWidget : public QWidget
{
    Q_OBJECT

public:
    TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent = nullptr);

    BoardView &board() const { return *m_board; }
    StatusLine &statusLine() const { return *m_status; }
    MoveAnimator &animator() { return m_animator; }

    /// What the player acts on comes first, and what they look things up in after it.
    enum class Group : std::uint8_t { Action, Reference };
    void addCard(QWidget *card, Group group);
    /// The room that each group has.
    QSize cardRoom() const { return m_cardRoom; }

    QSize minimumSizeHint() const override { return {560, 440}; }

signals:
    void cardRoomChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void arrange();

    BoardView *m_board;
    StatusLine *m_status;
    QScrollArea *m_side;
    QBoxLayout *m_layout;
    QBoxLayout *m_groups;
    MoveAnimator m_animator;
    QSize m_cardRoom;
};

} // namespace metro
