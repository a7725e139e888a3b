#pragma once

#include "core/progress/lesson.h"
#include "ui/study/exercise_page.h"

namespace metro {

class TutorialPage : public ExercisePage
{
    Q_OBJECT

public:
    explicit TutorialPage(const Preferences &preferences, QWidget *parent = nullptr);

private:
    enum class Progress : std::uint8_t { Trying, Missed, DrewNeedlessly, Done };

    Prompt prompt() override;
    void giveUp() override { goOn(); }
    void goOn() override;

    const Lesson &lesson() const { return m_lessons[m_index]; }
    bool isLast() const { return m_index + 1 == m_lessons.size(); }
    void begin(std::size_t index);
    void advance(Progress progress);

    std::vector<Lesson> m_lessons = Lesson::all();
    std::size_t m_index = 0;
    Progress m_progress = Progress::Trying;
};

} // namespace metro
