#pragma once

#include "core/model/background_task.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"
#include "ui/study/review_graph.h"
#include "ui/study/study_page.h"
#include "ui/study/verdict_view.h"

class QProgressBar;

namespace metro {

/// Judges a game in the background, then steps through it. Leaving the page cancels the work.
class ReviewPage : public StudyOf<GameModel>
{
    Q_OBJECT

public:
    /// @p game must have a move in force. The page opens on the move with index @p firstMove and
    /// takes its player for the reader, or else on the finest move of the first person.
    ReviewPage(const SavedGame &game, const Preferences &preferences,
               std::optional<int> firstMove = {}, QWidget *parent = nullptr);

    /// Only while the page is still judging.
    QFuture<Review> work() const { return m_work.future(); }
    /// Empty until the work is done.
    const Review &review() const { return m_review; }

private:
    void addStoryCard();
    void present(const Review &review);
    const Verdict &verdict() const { return m_review.verdicts[m_graph->value()]; }
    void showMove();
    void showOnBoard();
    /// The index of the next mistake, wrapping round from the last to the first.
    std::optional<int> nextMistake();
    /// Whether a hand may be shown, which could still be a secret from the others at the table.
    bool mayShowHandOf(Seat seat);
    SeatSet seatsThatCanRetry();
    void offerRetry();
    void retry(Seat seat);
    QString remark() const;
    void refresh();

    const Preferences &m_preferences;
    SavedGame m_game;
    std::optional<int> m_firstMove;
    Seat m_reader = 0;
    Review m_review;
    std::vector<TurningPoint> m_turningPoints;
    /// The puzzle at which each seat has left off.
    std::array<int, maxPlayers> m_puzzlesDone{};
    BackgroundTask<Review> m_work;

    Card *m_waitingCard = nullptr;
    QLabel *m_title = titleLabel();
    QLabel *m_caption = plainLabel();
    QProgressBar *m_progress;
    QPushButton *m_cancel = panelButton("cancel");

    QLabel *m_story = nullptr;
    QLabel *m_graphTitle = nullptr;
    QList<QPushButton *> m_turningButtons;
    ReviewGraph *m_graph = nullptr;
    QLabel *m_move = nullptr;
    QLabel *m_remark = nullptr;
    VerdictView *m_verdictView = nullptr;
    QPushButton *m_previous = nullptr;
    QPushButton *m_next = nullptr;
    QPushButton *m_nextMistake = nullptr;
    QPushButton *m_try = nullptr;
    QPushButton *m_playOut = nullptr;
    QPushButton *m_leave = nullptr;
    QPushButton *m_retry = nullptr;
};

} // namespace metro
