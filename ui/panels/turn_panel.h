#pragma once

#include "core/model/computer_seats.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/panels/effect_list.h"
#include "ui/panels/hand_view.h"
#include "ui/panels/table_widget.h"
#include "ui/panels/turn_heading.h"

class QStackedLayout;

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

private:
    void refreshButtons();
    void togglePause();
    void arrange();
    void refresh();
    void refreshEffects();
    QString instruction() const;
    bool offersPause() const;
    bool isLookingBack() const;

    TableWidget &m_table;
    TurnController &m_turn;
    ComputerSeats *m_computers;
    HandView *m_hand;
    EffectList *m_effects;
    TurnHeading *m_heading;
    QStackedLayout *m_message;
    QBoxLayout *m_body;
    QBoxLayout *m_guidance;
    FittedLabel *m_instruction = new FittedLabel(FittedLabel::Face::Text, 2.1);
    QPushButton *m_reveal = primaryButton("reveal");
    QPushButton *m_draw = primaryButton("draw");
    QPushButton *m_pause = primaryButton("pause");
    QPushButton *m_latest = panelButton("latest");
    QPushButton *m_rotate = panelButton("rotate");
};

} // namespace metro
