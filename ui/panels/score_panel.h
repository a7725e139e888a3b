#pragma once

#include "core/model/preferences.h"
#include "ui/common/widgets.h"
#include "ui/panels/player_row.h"

class QVBoxLayout;

namespace metro {

/// A row for each player: in playing order during the game, and as a ranking at its end.
class ScorePanel : public Card
{
    Q_OBJECT

public:
    ScorePanel(const PublicTable &table, const Preferences &preferences, QWidget *parent = nullptr);

private:
    void refresh(qreal animationSpeed = 0);

    const PublicTable &m_table;
    QVBoxLayout *m_layout;
    std::array<PlayerRow *, maxPlayers> m_rows{};
};

} // namespace metro
