#include "core/text/practice_text.h"

#include "core/storage/collection.h"
#include "core/text/lesson_text.h"
#include "core/text/puzzle_text.h"

namespace metro {

QString PracticeText::due(const Practice &practice, QDate today)
{
    if (!practice.due.empty())
        return tr("%n mistake(s) from your games to put right today.", nullptr,
                  static_cast<int>(practice.due.size()));
    if (practice.waiting == 0)
        return tr("After each game, up to three of your mistakes come back here until you have "
                  "learnt them.");
    const auto days = static_cast<int>(today.daysTo(practice.nextDay));
    return tr("%n mistake(s) from your games will come back.", nullptr, practice.waiting) + u' '
           + (days == 1 ? tr("Your next practice is tomorrow.")
                        : tr("Your next practice is in %n day(s).", nullptr, days));
}

QString PracticeText::comesBack(int solves)
{
    if (solves >= Mistake::solvesToLearn)
        return tr("You have learnt this one, and it will not come back.");
    return solves == 0
               ? tr("It comes back tomorrow.")
               : tr("It comes back in %n day(s).", nullptr, Mistake::daysToReturn.at(solves));
}

QString PracticeText::placeOf(const Bookmark &bookmark)
{
    if (bookmark.kind == Bookmark::Kind::Lesson) {
        const Exercise *exercise = Collection::findExercise(bookmark.item);
        return exercise != nullptr ? LessonText::of(exercise->goal()).title : QString();
    }
    const Puzzle *puzzle = Collection::findPuzzle(bookmark.item);
    return puzzle != nullptr ? tr("%1, puzzle %2")
                                   .arg(PuzzleText::title(puzzle->chapter()))
                                   .arg(PuzzleText::numberOf(*puzzle))
                             : QString();
}

} // namespace metro
