#pragma once

#include "ui/common/widgets.h"
#include "ui/panels/player_row.h"
#include "ui/panels/table_widget.h"

class QVBoxLayout;

namespace metro {

/// A row for each player: in playing order during the game, and as a ranking at its end.
class ScorePanel : public Card
{
    Q_OBJECT

public:
    explicit ScorePanel(TableWidget &table, QWidget *parent = nullptr);

private:
    void refresh();
    void settle();

    const PublicTable &m_table;
    const MoveAnimator &m_animator;
    QVBoxLayout *m_layout;
    std::array<PlayerRow *, maxPlayers> m_rows{};
};

} // namespace metro
