#pragma once

#include "core/analysis/review.h"
#include "core/model/background_task.h"
#include "ui/study/exercise_page.h"

namespace metro {

/// One player's mistakes as puzzles. Tries are judged and never played.
class RetryPage : public ExercisePage
{
    Q_OBJECT

public:
    RetryPage(const SavedGame &game, std::vector<Verdict> mistakes, std::size_t first,
              const Preferences &preferences, QWidget *parent = nullptr);

    const Verdict &puzzle() const { return m_mistakes[m_index]; }

signals:
    /// The first @p count puzzles have been solved or shown.
    void settled(int count);

private:
    enum class Progress : std::uint8_t { Trying, Missed, Solved, Revealed };

    Prompt prompt() override;
    void giveUp() override { advance(Progress::Revealed); }
    void goOn() override;

    bool isLast() const { return m_index + 1 == m_mistakes.size(); }
    void begin(std::size_t index);
    void judge(const Move &move);
    void advance(Progress progress);
    QString feedback();

    std::vector<Verdict> m_mistakes;
    std::size_t m_index = 0;
    Progress m_progress = Progress::Trying;
    Move m_tried;
    Worth m_loss = 0;
    BackgroundTask<Worth> m_judging;
};

} // namespace metro
