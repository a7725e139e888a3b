#pragma once

#include "core/model/lesson.h"
#include "ui/study/study_page.h"

namespace metro {

class TurnPanel;

class TutorialPage : public StudyPage
{
    Q_OBJECT

public:
    explicit TutorialPage(const Preferences &preferences, QWidget *parent = nullptr);

private:
    enum class Progress : std::uint8_t { Trying, Missed, DrewNeedlessly, Done };

    const Lesson &lesson() const { return m_lessons[m_index]; }
    bool isLast() const { return m_index + 1 == m_lessons.size(); }
    void begin(std::size_t index);
    void advance(Progress progress);
    void refresh();

    std::vector<Lesson> m_lessons = Lesson::all();
    std::size_t m_index = 0;
    Progress m_progress = Progress::Trying;
    QLabel *m_counter = plainLabel();
    QLabel *m_title = titleLabel();
    QLabel *m_task = plainLabel();
    QLabel *m_feedback = plainLabel();
    QPushButton *m_leave = panelButton("leave");
    QPushButton *m_skip = panelButton("skip");
    QPushButton *m_next = new PrimaryButton("next");
    TurnPanel *m_turnPanel;
};

} // namespace metro
