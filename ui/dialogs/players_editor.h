#pragma once

#include "core/model/table_plan.h"
#include "ui/dialogs/seat_card.h"

#include <QWidget>

class QHBoxLayout;

namespace metro {

/// A row of equal columns, one for each seat, so that several such rows line up. In a game the
/// free seats take no room.
QHBoxLayout *seatColumns(const TablePlan &plan, const std::function<QWidget *(Seat)> &create);

/// The seats side by side, in the order that the turn takes.
class PlayersEditor : public QWidget
{
    Q_OBJECT

public:
    explicit PlayersEditor(TablePlan &plan, QWidget *parent = nullptr);

    void focusOn(Seat seat, SeatCard::Control control) { m_cards[seat]->focusOn(control); }

private:
    std::vector<SeatCard *> m_cards;
};

} // namespace metro
