#pragma once

#include "core/model/background_task.h"
#include "ui/common/drop_down.h"
#include "ui/study/all_moves_card.h"
#include "ui/study/study_page.h"
#include "ui/study/summary_card.h"

class QProgressBar;

namespace metro {

/// Judges a game in the background, and then shows one player's summary or steps through all moves.
/// Leaving the page cancels the work.
class ReviewPage : public StudyOf<GameModel>
{
    Q_OBJECT

public:
    /// @p game must have a move in force. Where @p place names no seat, the reader is the player of
    /// its move, or else the first person.
    ReviewPage(const SavedGame &game, const Strengths &known, const Preferences &preferences,
               Bookmark place = {}, QWidget *parent = nullptr);

    std::optional<Bookmark> bookmark() const override { return m_place; }
    /// Only while the page is still judging.
    QFuture<Review> work() const { return m_work.future(); }
    /// Empty until the work is done.
    const Review &review() const { return m_review; }

private:
    void addCards();
    void present(const Review &review);
    void setReader(Seat reader);
    void showPart(Bookmark::Kind part, std::optional<int> move);
    /// Nothing stands for the board after the last move.
    void showMove(std::optional<int> move);
    bool showsSummary() const { return m_place.kind == Bookmark::Kind::Summary; }
    /// Whether a hand may be shown, which could still be a secret from the others at the table.
    bool mayShowHandOf(Seat seat) const;
    void retry();
    void refresh();

    const Preferences &m_preferences;
    SavedGame m_game;
    Bookmark m_place;
    Review m_review;
    /// The mistake at which the reader has left off trying again.
    int m_retried = 0;
    BackgroundTask<Review> m_work;

    Card *m_waitingCard = nullptr;
    QLabel *m_title = titleLabel();
    QLabel *m_caption = plainLabel();
    QProgressBar *m_progress;
    QPushButton *m_cancel = panelButton("cancel");

    SummaryCard *m_summary = nullptr;
    AllMovesCard *m_allMoves = nullptr;
    Card *m_accuracy = nullptr;
    DropDown *m_readers = nullptr;
    QPushButton *m_leave = nullptr;
    QPushButton *m_switch = nullptr;
    QPushButton *m_retry = nullptr;
};

} // namespace metro
