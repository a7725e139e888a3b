#pragma once

#include "core/model/background_task.h"
#include "core/progress/practice.h"
#include "ui/study/exercise_page.h"

namespace metro {

/// Somebody's own mistakes, to make again: those of a review, or those that are due today. Tries
/// are judged and never played.
class MistakePage : public ExercisePage
{
    Q_OBJECT

public:
    /// The kind of @p place says which of the two it is, and its step where to begin.
    MistakePage(std::vector<Mistake> mistakes, Bookmark place, const Preferences &preferences,
                QWidget *parent = nullptr);

    std::optional<Bookmark> bookmark() const override { return m_place; }
    const Mistake &mistake() const { return m_mistakes[index()]; }

signals:
    /// Sent for the first try at each.
    void tried(const metro::Mistake &mistake, bool isSolved);
    /// The first @p count have been solved or shown.
    void settled(int count);

private:
    enum class Stage : std::uint8_t { Trying, Missed, Solved, Revealed };

    Prompt prompt() override;
    void chooseOther() override;
    void goOn() override;

    int index() const { return m_place.step.value_or(0); }
    bool isLast() const { return index() + 1 == std::ssize(m_mistakes); }
    bool isPractice() const { return m_place.kind == Bookmark::Kind::Mistakes; }
    void begin(int number);
    void judge(const Move &move);
    void advance(Stage stage);
    /// The good move that was found, or else the best.
    Advice answer() const;
    QString feedback() const;

    std::vector<Mistake> m_mistakes;
    Bookmark m_place;
    Stage m_stage = Stage::Trying;
    bool m_hasMissed = false;
    /// Both count since the page was opened.
    int m_begun = 0;
    int m_solvedAtOnce = 0;
    /// Of the move in the game, and of the last try. Both are known after the first try.
    Verdict m_verdict;
    Verdict m_try;
    BackgroundTask<std::pair<Verdict, Verdict>> m_judging;
};

} // namespace metro
