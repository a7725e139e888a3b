#pragma once

#include "core/model/due_mistakes.h"
#include "core/model/people.h"
#include "core/model/progress.h"
#include "core/progress/exercise.h"
#include "ui/common/wall_page.h"

class QBoxLayout;

namespace metro {

/// All that the current person can practise, and how far they are: their own mistakes, the two
/// courses of lessons, and the puzzles. Nothing is locked.
class PracticePage : public WallPage
{
    Q_OBJECT

public:
    PracticePage(const People &people, const Progress &progress, Library &library);

signals:
    void mistakesWanted(const std::vector<metro::Mistake> &mistakes);
    /// A lesson or a puzzle.
    void placeWanted(const metro::Bookmark &place);
    void mapWanted();

private:
    /// A lesson, or a chapter of puzzles.
    struct Step {
        std::function<QString()> title;
        std::vector<Bookmark> places{};
    };

    const Achievements &achievements() const { return m_people.current().achievements; }
    bool isDone(const Bookmark &place) const;
    /// The place that was left, if that is one of @p places and not done, or else the first that
    /// is not done.
    std::optional<Bookmark> nextOf(const std::vector<Bookmark> &places) const;
    /// Where "Continue" leads.
    std::optional<Bookmark> upcoming() const;
    /// Calls @p refresh now, and whenever the language or what is done has changed.
    void keepFresh(QWidget *widget, const std::function<void()> &refresh);

    QWidget *createToday(const Progress &progress);
    QWidget *createCourse(Exercise::Course course);
    QWidget *createPuzzles();
    QBoxLayout *createLine(const char *name, Colour colour, const std::vector<Step> &stops);

    const People &m_people;
    DueMistakes m_mistakes;
    /// Every exercise and puzzle, in the order of the page.
    std::vector<Bookmark> m_places;
};

} // namespace metro
