#pragma once

#include "core/progress/puzzle.h"

#include <QCoreApplication>

namespace metro {

/// What is said of a puzzle.
class PuzzleText
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)

public:
    static QString title(Puzzle::Chapter chapter);
    /// The chapter's idea, in a sentence.
    static QString idea(Puzzle::Chapter chapter);
    static QString task(const Puzzle &puzzle);
    /// What made @p moves solve it, in a sentence, and the lines that this names.
    static std::pair<QString, StationSet> ideaOf(const Puzzle &puzzle, std::span<const Move> moves);
    /// Its place in its chapter, from 1.
    static int numberOf(const Puzzle &puzzle);
    /// Such as "Puzzle 3 of 16".
    static QString caption(const Puzzle &puzzle);
};

} // namespace metro
