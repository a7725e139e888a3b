#include "ui/panels/score_panel.h"

#include <QVBoxLayout>

namespace metro {

ScorePanel::ScorePanel(const PublicTable &table, const Preferences &preferences, QWidget *parent)
    : Card(parent)
    , m_table(table)
    , m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(6, 6, 6, 6);
    m_layout->setSpacing(0);
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        m_rows[seat] = new PlayerRow(table, seat);
        m_layout->addWidget(m_rows[seat]);
    }
    connect(&table, &PublicTable::movePlayed, this,
            [this, &preferences] { refresh(preferences.get(settings::animation).speed); });
    connect(&table, &PublicTable::jumped, this, [this] { refresh(); });
    connect(&table, &PublicTable::playersChanged, this, [this] { refresh(); });
    keepTranslated(this, [this] { refresh(); });
}

void ScorePanel::refresh(qreal animationSpeed)
{
    const Position &position = m_table.position();
    for (Seat seat = 0; seat < maxPlayers; ++seat)
        m_rows[seat]->setVisible(seat < position.playerCount());
    const std::vector<Seat> ranking = position.ranking();
    for (int index = 0; index < position.playerCount(); ++index) {
        PlayerRow *row = m_rows[position.isOver() ? ranking[index] : index];
        row->refresh(animationSpeed);
        if (m_layout->indexOf(row) != index) {
            m_layout->removeWidget(row);
            m_layout->insertWidget(index, row);
        }
    }
}

} // namespace metro
