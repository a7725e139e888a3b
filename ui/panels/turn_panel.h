#pragma once

#include "core/model/computer_seats.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/panels/hand_view.h"
#include "ui/panels/table_widget.h"
#include "ui/panels/turn_heading.h"

class QGridLayout;

namespace metro {

/// Whose turn it is, their tiles, and what they can do, in their language and size of text.
class TurnPanel : public Card
{
    Q_OBJECT

public:
    /// @p computers is null at a table where they never move.
    TurnPanel(TableWidget &table, ComputerSeats *computers, QWidget *parent = nullptr);

    /// 0 for no timer.
    void setTimeLimit(int seconds) { m_heading->clock().setLimit(seconds); }

    /// What a child is told in place of the usual sentence, or nothing.
    void setChildsNote(const QString &note);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void connectControls();
    void refreshButtons();
    void togglePause();
    void arrange();
    void refresh();
    QString instruction() const;
    QString placingInstruction() const;
    QString childsInstruction() const;
    bool offersPause() const;
    bool isLookingBack() const;

    TableWidget &m_table;
    TurnController &m_turn;
    ComputerSeats *m_computers;
    HandView *m_hand;
    TurnHeading *m_heading;
    EffectList *m_effects;
    QGridLayout *m_grid;
    /// The pile and the buttons for this turn.
    QWidget *m_choices = new QWidget;
    /// Holds the effects, or in their place the one button that lets the game go on. That is far
    /// from Draw, so that no second click on it can draw.
    QWidget *m_foot = new QWidget;
    FittedLabel *m_instruction = new FittedLabel(FittedLabel::Face::Text, 1.2);
    QPushButton *m_draw = panelButton("draw");
    QPushButton *m_rotate = panelButton("rotate");
    QPushButton *m_ownLines = panelButton("ownLines");
    QString m_childsNote;
    qreal m_footLines = 0;
    QPushButton *m_reveal = primaryButton("reveal");
    QPushButton *m_pause = primaryButton("pause");
    QPushButton *m_latest = panelButton("latest");
};

} // namespace metro
