#pragma once

#include "core/analysis/story.h"
#include "core/game/saved_game.h"
#include "core/game/setup.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"

#include <QPushButton>

namespace metro {

/// What one player should take from a game: how it went, the mistakes that mattered, a fine move if
/// there was one, and what to do next time.
class SummaryCard : public Card
{
    Q_OBJECT

public:
    /// Keeps a reference to @p review.
    SummaryCard(const Review &review, const SavedGame &game, QWidget *parent = nullptr);

    void setReader(Seat reader);
    /// Indexes into the verdicts, the costliest first.
    const std::vector<int> &mistakes() const { return m_mistakes; }
    /// The mistakes, and then any fine move.
    const std::vector<int> &moves() const { return m_moves; }
    /// Marks the row of @p move, if it has one.
    void mark(int move);
    /// Chooses the row below the marked one, or for a @p direction of -1 the one above.
    void step(int direction);
    /// All of it, for a screen reader.
    QString spoken() const;

signals:
    void moveChosen(int move);
    void lessonWanted(metro::Fault::Kind fault);

private:
    class MoveRow;

    void refresh();

    const Review &m_review;
    Players m_players;
    /// These get no praise, since a game does not record which moves were hinted.
    SeatSet m_hinted;
    Seat m_reader = 0;
    int m_marked = -1;
    std::vector<int> m_mistakes;
    std::vector<int> m_moves;
    std::optional<Fault::Kind> m_fault;
    QLabel *m_story = plainLabel();
    QLabel *m_heading = plainLabel();
    std::array<MoveRow *, 4> m_rows{};
    QLabel *m_tip = plainLabel();
    QPushButton *m_lesson = panelButton("lesson");
};

} // namespace metro
