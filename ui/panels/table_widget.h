#pragma once

#include "ui/board/board_view.h"
#include "ui/board/move_animator.h"
#include "ui/common/card.h"
#include "ui/panels/effect_list.h"
#include "ui/panels/table_announcer.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace metro {

/// A board of the full height with cards beside it or, in a narrow window, under it. The game, the
/// lessons and the review each have one.
class TableWidget : public QWidget
{
    Q_OBJECT

public:
    TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent = nullptr);

    BoardView &board() const { return *m_board; }
    TableAnnouncer &announcer() const { return *m_announcer; }
    MoveAnimator &animator() { return m_animator; }

    /// What the player acts on comes first, and what they look things up in after it. A heading
    /// goes over both.
    enum class Group : std::uint8_t { Action, Reference, Heading };
    void addCard(QWidget *card, Group group);
    /// The @p card can take the place of all the others.
    void setCover(QWidget *card);
    void showCover(bool isShown);
    /// The room that each group has.
    QSize cardRoom() const { return m_cardRoom; }

    /// Whether large text leaves the cards so few lines that they must take their closest form.
    bool isCramped() const;
    /// Unless this part of a card is in sight, a note over the foot of the cards says what is
    /// pointed at.
    void explainIn(const QWidget &part) { m_explainer = &part; }

    QSize minimumSizeHint() const override { return {560, 440}; }

signals:
    void cardRoomChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void arrange();
    void placeHeading();
    void showFootnote();
    void placeFootnote();

    BoardView *m_board;
    TableAnnouncer *m_announcer;
    QScrollArea *m_side;
    QWidget *m_cover = nullptr;
    QBoxLayout *m_groups;
    QWidget *m_footnote;
    EffectList *m_pointed;
    MoveAnimator m_animator;
    QSize m_cardRoom;
    QWidget *m_heading = nullptr;
    /// It gets the height that the other leaves.
    Group m_fillingGroup = Group::Reference;
    const QWidget *m_explainer = nullptr;
};

} // namespace metro
