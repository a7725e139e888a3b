#pragma once

#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"
#include "ui/study/review_graph.h"
#include "ui/study/verdict_view.h"

#include <QPushButton>

namespace metro {

/// Steps through every move of a review, under the graph of one reader's odds.
class AllMovesCard : public Card
{
    Q_OBJECT

public:
    /// Keeps references to @p review and to @p turn, whose table has the reviewed game.
    AllMovesCard(const Review &review, TurnController &turn, QWidget *parent = nullptr);

    /// The @p mistakes are those of their summary.
    void setReader(Seat reader, const std::vector<int> &mistakes);
    /// The table must stand before that @p move. It is shown on the board, and spoken.
    void display(int move, bool mayTry);
    ReviewGraph &graph() const { return *m_graph; }

signals:
    void moveChosen(int move);
    void tryWanted();
    void sequelWanted(const metro::Move &first);

private:
    /// The reader's next mistake, wrapping round from the last to the first.
    std::optional<int> nextMistake() const;
    void refresh();

    const Review &m_review;
    const Players &m_players;
    Seat m_reader = 0;
    std::vector<TurningPoint> m_turningPoints;
    QLabel *m_graphTitle;
    std::array<QPushButton *, 3> m_turningButtons{};
    ReviewGraph *m_graph = new ReviewGraph;
    QLabel *m_odds;
    QLabel *m_move;
    VerdictView *m_verdictView;
    QPushButton *m_previous = panelButton("previous");
    QPushButton *m_next = panelButton("next");
    QPushButton *m_nextMistake = panelButton("nextMistake");
    QPushButton *m_try = panelButton("try");
    QPushButton *m_playOut = panelButton("playOut");
};

} // namespace metro
