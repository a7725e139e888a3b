#pragma once

#include "core/progress/achievements.h"
#include "core/storage/collection.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/study/puzzle_tray.h"
#include "ui/study/study_page.h"

#include <QTimer>

namespace metro {

/// The puzzles of the collection on the real board, one after another.
class PuzzlePage : public StudyOf<PuzzleModel>
{
    Q_OBJECT

public:
    /// @p first is one of Collection::puzzles().
    PuzzlePage(const Puzzle &first, const Player &solver, const Preferences &preferences,
               QWidget *parent = nullptr);

    using StudyOf::model;
    std::optional<Bookmark> bookmark() const override;
    /// Plays these @p moves of a bookmark, as far as they are legal.
    void resume(const std::vector<Move> &moves);

signals:
    /// It was solved, or its first hint was taken.
    void progressed(const QString &puzzle, metro::Solved how);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Each press of the button goes one further, until the position changes.
    enum class Hint : std::uint8_t { None, WhichLines, WhichTile, WhichSquare, OutOfReach };

    void connectControls();
    void begin();
    void goOn();
    void giveHint();
    void followPosition();
    void noteSolution();
    void playAnswer();
    void playStepOfAnswer();
    void refresh();
    void readTask();
    bool isLast() const { return &model().puzzle() == &Collection::puzzles().back(); }
    QString feedback() const;
    QString hintText() const;

    const Preferences &m_preferences;
    PuzzleTray *m_tray;
    QWidget *m_scores;
    QTimer m_defence;
    /// The moves that solved it. Empty until then.
    std::vector<Move> m_answer;
    QTimer m_replay;
    Hint m_hint = Hint::None;
    PuzzleModel::Prospect m_prospect;
    bool m_hadHint = false;

    QLabel *m_caption = plainLabel();
    QLabel *m_title = titleLabel();
    QLabel *m_task = plainLabel();
    QLabel *m_feedback = plainLabel();
    QPushButton *m_askHint = panelButton("puzzleHint");
    QPushButton *m_takeBack = panelButton("takeBack");
    QPushButton *m_leave = panelButton("leave");
    QPushButton *m_skip = panelButton("giveUp");
    QPushButton *m_watch = panelButton("watch");
    QPushButton *m_again = primaryButton("again");
    QPushButton *m_next = primaryButton("next");
};

} // namespace metro
