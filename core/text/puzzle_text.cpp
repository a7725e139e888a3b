#include "core/text/puzzle_text.h"

#include "core/storage/collection.h"
#include "core/text/narrator.h"

namespace metro {

QString PuzzleText::title(Puzzle::Chapter chapter)
{
    switch (chapter) {
    case Puzzle::Chapter::FirstSteps: return tr("First steps");
    case Puzzle::Chapter::Centre: return tr("The centre");
    case Puzzle::Chapter::Loops: return tr("Loops");
    case Puzzle::Chapter::TwoLines: return tr("Two lines, one tile");
    case Puzzle::Chapter::CuttingOff: return tr("Cutting off");
    case Puzzle::Chapter::Pile: return tr("Draw or keep");
    case Puzzle::Chapter::LastResort: return tr("The last resort");
    case Puzzle::Chapter::Network: return tr("Grand works");
    case Puzzle::Chapter::Terminus: break;
    }
    return tr("Terminus");
}

QString PuzzleText::idea(Puzzle::Chapter chapter)
{
    switch (chapter) {
    case Puzzle::Chapter::FirstSteps: return tr("Lead your yellow lines to a station.");
    case Puzzle::Chapter::Centre: return tr("A line that ends at the centre scores double.");
    case Puzzle::Chapter::Loops: return tr("A tile counts each time that the train crosses it.");
    case Puzzle::Chapter::TwoLines: return tr("One tile can carry two of your lines.");
    case Puzzle::Chapter::CuttingOff: return tr("End a blue line before it grows.");
    case Puzzle::Chapter::Pile: return tr("A draw also changes who gets the next tiles.");
    case Puzzle::Chapter::LastResort:
        return tr("A tile that fits nowhere else may make a short line.");
    case Puzzle::Chapter::Network: return tr("Make the tiles work for three lines or more.");
    case Puzzle::Chapter::Terminus: break;
    }
    return tr("Think several turns ahead.");
}

QString PuzzleText::task(const Puzzle &puzzle)
{
    const QString target = Narrator::points(puzzle.target());
    return puzzle.isEndgame() ? tr("Win by %1 against perfect defence.").arg(target)
                              : tr("Lay all your tiles, in any order, and score %1.").arg(target);
}

int PuzzleText::numberOf(const Puzzle &puzzle)
{
    const auto first = std::ranges::find(Collection::puzzles(), puzzle.chapter(), &Puzzle::chapter);
    return static_cast<int>(std::ranges::find(Collection::puzzles(), puzzle.id(), &Puzzle::id)
                            - first)
           + 1;
}

QString PuzzleText::caption(const Puzzle &puzzle)
{
    return tr("Puzzle %1 of %2")
        .arg(numberOf(puzzle))
        .arg(std::ranges::count(Collection::puzzles(), puzzle.chapter(), &Puzzle::chapter));
}

} // namespace metro
