#pragma once

#include "core/progress/lesson.h"
#include "ui/common/wall_page.h"

namespace metro {

/// The two courses side by side, the rules and how to win. Any lesson can be opened.
class LessonsPage : public WallPage
{
    Q_OBJECT

public:
    explicit LessonsPage(QWidget *parent = nullptr);

signals:
    void lessonWanted(metro::Lesson::Goal goal);

private:
    QWidget *createCourse(Lesson::Course course);
};

} // namespace metro
