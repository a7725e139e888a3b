#pragma once

#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/works/star_track_view.h"

namespace metro {

class BoardView;

/// Takes the place of the scores in a job: the task, how far it has come, what the pointed tile
/// would add, what the colours mean, and who is next with which tile.
class GoalCard : public Card
{
    Q_OBJECT

public:
    explicit GoalCard(BoardView &board, QWidget *parent = nullptr);

signals:
    /// The tiles that are left can go anywhere.
    void restWanted();

private:
    void refresh();
    void showProgress();
    void showKey(const Job &job);

    BoardView &m_board;
    QLabel *m_task = plainLabel();
    StarTrackView *m_track = new StarTrackView;
    FittedLabel *m_standing = new FittedLabel(FittedLabel::Face::Text, 2);
    struct Key {
        QWidget *box;
        QLabel *emblem;
        QLabel *words;
    };
    std::vector<Key> m_keys;
    QLabel *m_nextTile = new QLabel;
    QLabel *m_next = plainLabel();
    QPushButton *m_finish = primaryButton("finishJob");
    QPushButton *m_restart = panelButton("restartJob");
};

} // namespace metro
