#pragma once

#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/panels/table_widget.h"

#include <QPushButton>

namespace metro {

/// Takes the turn panel's place once the game is decided: first for the lap of honour, and then
/// with the winner, the highlights and what to do next.
class ResultPanel : public Card
{
    Q_OBJECT

public:
    struct Actions {
        QAction *playAgain;
        QAction *sameDeal;
        QAction *review;
        QAction *print;
    };

    ResultPanel(TableWidget &table, const Actions &actions, QWidget *parent = nullptr);

    /// A last line under the highlights, or nothing.
    void setFootnote(const QString &text);
    /// A game of a series leads to the standings, and not to another like it.
    void setInSeries(bool isInSeries);

private:
    void refresh();

    const PublicTable &m_table;
    const MoveAnimator &m_animator;
    QLabel *m_title = titleLabel();
    QLabel *m_highlights = new FittedLabel(FittedLabel::Face::Text, 4);
    QString m_footnote;
    bool m_isInSeries = false;
    QPushButton *m_skip = panelButton("skipButton");
    QPushButton *m_playAgain = primaryButton("playAgainButton");
    QPushButton *m_review = panelButton("reviewButton");
    QPushButton *m_sameDeal = panelButton("sameDealButton");
    QPushButton *m_print = panelButton("printButton");
};

} // namespace metro
