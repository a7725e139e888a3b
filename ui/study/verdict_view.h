#pragma once

#include "core/model/turn_controller.h"
#include "ui/common/fitted_label.h"

#include <QButtonGroup>

namespace metro {

/// Puts on the board what AdviceText::explanation() says of @p verdict, and how good each square
/// was.
void showVerdict(TurnController &turn, const Verdict &verdict);

/// Explains a move, over a ranking from which another can be picked. It shows each on the board.
class VerdictView : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictView(TurnController &turn, QWidget *parent = nullptr);

    void setVerdict(const Verdict &verdict);
    /// The move that the board recommends.
    Move picked() const;
    QString explanation() const { return m_text->text(); }

private:
    void pick(int rank);
    /// The picked move as if it had been played, with its biggest effect for good or ill.
    Advice adviceOnPicked() const;
    void refresh();

    TurnController &m_turn;
    Verdict m_verdict;
    /// Nothing until the user picks another move than the one that the verdict speaks of.
    std::optional<int> m_rank;
    QButtonGroup m_ranks;
    FittedLabel *m_text;
};

} // namespace metro
