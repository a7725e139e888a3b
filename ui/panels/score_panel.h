#pragma once

#include "core/storage/preferences.h"
#include "ui/panels/player_row.h"
#include "ui/panels/widgets.h"

class QVBoxLayout;

namespace metro {

/// A row for each player: in playing order during the game, and as a ranking at its end.
class ScorePanel : public Card
{
    Q_OBJECT

public:
    ScorePanel(const GameModel &model, const Preferences &preferences, QWidget *parent = nullptr);

private:
    void refresh(qreal animationSpeed = 0);

    const GameModel &m_model;
    QVBoxLayout *m_layout;
    std::array<PlayerRow *, maxPlayers> m_rows{};
};

} // namespace metro
