#pragma once

#include "core/model/computer_seats.h"
#include "ui/board/board_view.h"
#include "ui/common/widgets.h"

namespace metro {

/// Whose turn it is, their tiles, and what they can do.
class TurnPanel : public Card
{
    Q_OBJECT

public:
    /// @p computers is null at a table where they never move.
    TurnPanel(BoardView &board, ComputerSeats *computers, QWidget *parent = nullptr);

private:
    void togglePause();
    void refresh();
    QString instruction() const;
    bool offersPause() const;
    bool isLookingBack() const;

    TurnController &m_turn;
    ComputerSeats *m_computers;
    QLabel *m_emblem = new QLabel;
    QLabel *m_title = titleLabel();
    QLabel *m_instruction = plainLabel();
    QPushButton *m_reveal = primaryButton("reveal");
    QPushButton *m_draw = primaryButton("draw");
    QPushButton *m_pause = primaryButton("pause");
    QPushButton *m_latest = panelButton("latest");
    QPushButton *m_rotate = panelButton("rotate");
};

} // namespace metro
