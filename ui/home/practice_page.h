#pragma once

#include "core/model/people.h"
#include "core/progress/lesson.h"
#include "ui/common/wall_page.h"

namespace metro {

/// The puzzles, and under them the two courses: the rules and how to win. Any lesson can be opened.
class PracticePage : public WallPage
{
    Q_OBJECT

public:
    PracticePage(const People &people, QString person);

signals:
    void puzzlesWanted();
    void lessonWanted(metro::Lesson::Goal goal);

private:
    QWidget *createPuzzles(const People &people, QString person);
    QWidget *createCourse(Lesson::Course course);
};

} // namespace metro
