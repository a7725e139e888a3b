#pragma once

#include "ui/dialogs/seat_card.h"
#include "ui/dialogs/seat_details.h"

namespace metro {

/// A row of equal columns, one for each seat, so that several such rows line up. In a game the
/// free seats take no room.
QLayout *seatColumns(const TablePlan &plan, const std::function<QWidget *(Seat)> &create);

/// The seats side by side, in the order that the turn takes. One seat's card is unfolded.
class PlayersEditor : public QWidget
{
    Q_OBJECT

public:
    PlayersEditor(TablePlan &plan, const Preferences &preferences, QWidget *parent = nullptr);

    const SeatDetails &details() const { return *m_details; }
    void focusOn(Seat seat, SeatCard::Control control);

signals:
    /// Enter was pressed on the last seat that there can be.
    void filled();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void unfold(Seat seat);

    const TablePlan &m_plan;
    std::vector<SeatCard *> m_cards;
    SeatDetails *m_details;
    Seat m_unfolded = 0;
};

} // namespace metro
