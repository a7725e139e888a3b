#pragma once

#include "core/analysis/review.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/study/study_page.h"

namespace metro {

/// Steps through one way that a game might have gone on after another move. The tiles are imagined.
class SequelPage : public StudyOf<GameModel>
{
    Q_OBJECT

public:
    /// @p verdict is about the move of @p game with index @p index, and has ranked @p move.
    SequelPage(const SavedGame &game, int index, const Verdict &verdict, const Move &move,
               const Strengths &strengths, const Preferences &preferences,
               QWidget *parent = nullptr);

private:
    void goTo(int cursor);
    /// What the move at the cursor does.
    Advice step();
    void refresh();

    Verdict m_verdict;
    Strengths m_strengths;
    int m_first;
    QLabel *m_title = titleLabel();
    QLabel *m_caption = plainLabel();
    QLabel *m_move = plainLabel();
    QLabel *m_effects = plainLabel();
    QPushButton *m_leave = panelButton("leave");
    QPushButton *m_previous = panelButton("previous");
    QPushButton *m_next = primaryButton("next");
};

} // namespace metro
