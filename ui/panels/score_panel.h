#pragma once

#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/panels/player_row.h"
#include "ui/panels/table_widget.h"
#include "ui/panels/team_bar.h"

class QVBoxLayout;

namespace metro {

/// A row for each player: in playing order during the game, and as a ranking at its end.
class ScorePanel : public Card
{
    Q_OBJECT

public:
    explicit ScorePanel(TableWidget &table, QWidget *parent = nullptr);

    void refresh();

private:
    void settle();
    /// The points of a full bar, which are the same for everybody.
    int scale() const;

    const TableWidget &m_widget;
    const PublicTable &m_table;
    const MoveAnimator &m_animator;
    const BoardScene &m_scene;
    QVBoxLayout *m_layout;
    TeamBar *m_teams = new TeamBar(m_table, this);
    QLabel *m_key = new FittedLabel(FittedLabel::Face::Text, 1.8);
    std::array<PlayerRow *, maxPlayers> m_rows{};
};

} // namespace metro
