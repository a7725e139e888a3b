#pragma once

#include "core/progress/lesson.h"
#include "core/progress/puzzle.h"

namespace metro {

/// The lessons and puzzles that are built into the program.
class Collection
{
public:
    /// In teaching order.
    static std::vector<Lesson> lessons(Lesson::Course course);
    /// Chapter by chapter, and in each from easy to hard.
    static const std::vector<Puzzle> &puzzles();
};

} // namespace metro
