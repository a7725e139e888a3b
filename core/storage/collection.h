#pragma once

#include "core/progress/exercise.h"
#include "core/progress/puzzle.h"

namespace metro {

/// The lessons, puzzles and jobs that are built into the program.
class Collection
{
public:
    /// In teaching order. A lesson on the rules has one, and a lesson on strategy three.
    static const std::vector<Exercise> &exercises(Exercise::Course course);
    /// The first exercise of the lesson that teaches @p goal.
    static const Exercise &startOfLesson(Exercise::Goal goal);
    /// Null for an unknown @p id.
    static const Exercise *findExercise(const QString &id);
    static const Puzzle *findPuzzle(const QString &id);
    /// Chapter by chapter, and in each from easy to hard.
    static const std::vector<Puzzle> &puzzles();

    /// Each job of the Works before its first move, for one nameless person.
    static const std::vector<SavedGame> &jobs();
    static const SavedGame *findJob(const QString &id);
    /// Moves that finish one of those with three stars.
    static std::vector<Move> solutionOf(const Job &job);
};

} // namespace metro
