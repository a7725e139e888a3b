#include "ui/dialogs/players_editor.h"

#include <QHBoxLayout>

namespace metro {

QHBoxLayout *seatColumns(const TablePlan &plan, const std::function<QWidget *(Seat)> &create)
{
    auto *row = new QHBoxLayout;
    for (Seat seat = 0; seat < (plan.isInGame() ? plan.count() : maxPlayers); ++seat) {
        QWidget *column = create(seat);
        QSizePolicy policy = column->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        column->setSizePolicy(policy);
        row->addWidget(column, 1);
    }
    return row;
}

PlayersEditor::PlayersEditor(TablePlan &plan, QWidget *parent)
    : QWidget(parent)
{
    setLayout(seatColumns(plan, [&](Seat seat) {
        auto *card = new SeatCard(plan, seat, this);
        connect(card, &SeatCard::movedTo, this, &PlayersEditor::focusOn);
        return m_cards.emplace_back(card);
    }));
    layout()->setContentsMargins(0, 0, 0, 0);
}

} // namespace metro
