#pragma once

#include "core/analysis/judge.h"
#include "core/model/background_task.h"
#include "core/progress/lesson.h"
#include "ui/study/exercise_page.h"
#include "ui/study/last_tile_card.h"

namespace metro {

/// The lessons of one course, from any of them on.
class TutorialPage : public ExercisePage
{
    Q_OBJECT

public:
    explicit TutorialPage(const Preferences &preferences,
                          Lesson::Goal first = Lesson::Goal::ExtendLine, QWidget *parent = nullptr);

signals:
    /// The last lesson is over, and no game is wanted. left() follows.
    void completed();
    /// The last lesson on the rules is over.
    void gameWanted();

private:
    enum class Progress : std::uint8_t { Trying, Missed, DrewNeedlessly, Shown, Done };

    Prompt prompt() override;
    void giveUp() override;
    void goOn() override;

    const Lesson &lesson() const { return m_lessons[m_index]; }
    bool isLast() const { return m_index + 1 == m_lessons.size(); }
    bool isStrategy() const
    {
        return Lesson::courseOf(lesson().goal()) == Lesson::Course::Strategy;
    }
    bool offersAnswer() const { return isStrategy() && m_progress == Progress::Missed; }
    bool referee(const Move &move);
    void judge(const Move &move);
    void begin(std::size_t index);
    void advance(Progress progress);

    std::vector<Lesson> m_lessons;
    std::size_t m_index = 0;
    Progress m_progress = Progress::Trying;
    Judgement m_judgement;
    BackgroundTask<Judgement> m_judging;
    LastTileCard *m_lastTile = new LastTileCard;
};

} // namespace metro
