#pragma once

#include "core/model/background_task.h"
#include "ui/study/review_graph.h"
#include "ui/study/study_page.h"

class QProgressBar;

namespace metro {

/// Judges a game in the background, then steps through it. Leaving the page cancels the work.
class ReviewPage : public StudyPage
{
    Q_OBJECT

public:
    /// @p game must have a move in force.
    ReviewPage(const SavedGame &game, const Preferences &preferences, QWidget *parent = nullptr);

    /// Only while the page is still judging.
    QFuture<Review> work() const { return m_work.future(); }
    /// Empty until the work is done.
    const Review &review() const { return m_review; }

private:
    void present(const Review &review);
    void showMove(int index);
    SeatSet seatsThatCanRetry();
    void offerRetry();
    void retry(Seat seat);
    void refresh();

    const Preferences &m_preferences;
    SavedGame m_game;
    Review m_review;
    BackgroundTask<Review> m_work;
    QLabel *m_title = titleLabel();
    QLabel *m_caption = plainLabel();
    QProgressBar *m_progress;
    ReviewGraph *m_graph = new ReviewGraph(m_preferences);
    QLabel *m_move = plainLabel();
    QLabel *m_explanation = plainLabel();
    QPushButton *m_cancel = panelButton("cancel");
    QPushButton *m_previous = panelButton("previous");
    QPushButton *m_next = panelButton("next");
    QPushButton *m_leave = panelButton("leave");
    QPushButton *m_retry = primaryButton("retry");
    int m_toldMove = -1;
};

} // namespace metro
