#include "core/progress/lesson.h"

namespace metro {

// `./dev lessons` measures each figure that a conclusion gives.
Lesson::Texts Lesson::strategyTexts() const
{
    switch (m_goal) {
    case Goal::Wait:
        return {tr("Don’t cash in early"),
                tr("Your tile could finish a yellow line for 6 points. But each train leaves only "
                   "once, and the game is young. Find something better."),
                tr("Finish nothing yet. Look for the square where a long yellow line grows most."),
                tr("No points yet, and many more to come. A computer that finishes a line "
                   "whenever it can loses 99 games in 100.")};
    case Goal::LeaveRim:
        return {tr("Keep away from the rim"),
                tr("Along the rim there are stations everywhere, and one tile can end your line. "
                   "Send a yellow line towards the open middle."),
                tr("Point at the squares, and see where each line would wait next. One gets away "
                   "from the rim."),
                tr("That line has room to grow. Halfway through a game, a line that waits on the "
                   "rim gains under 3 more points, and one further in about 10.")};
    case Goal::Spoil:
        return {
            tr("End a rival’s line cheaply"),
            tr("A point that Blue never gets is worth as much as one of yours. Stop a blue "
               "line before it gets going."),
            tr("Your own lines can wait. Find the blue line that your tile sends to a station."),
            tr("Blue gets 4 points and has one train less. A computer that spares its rival’s "
               "lines wins 1 game in 100.")};
    case Goal::DrawPoorTile:
        return {tr("When to draw"),
                tr("See what your tile does on each square. Is it better than an average tile? "
                   "Lay it or draw."),
                tr("This tile does little anywhere. Most others would do more."),
                tr("Whatever came, the odds were with you, and you still have your own tile. A "
                   "computer that never draws wins only one game in three.")};
    case Goal::KeepGoodTile:
        return {tr("When not to draw"), tr("The same question with another tile: lay it or draw?"),
                tr("On one square, this tile makes a yellow line much longer. Don’t gamble that "
                   "away."),
                tr("A good tile is for now: its square may be gone next turn. A computer that "
                   "always draws also wins only one game in three.")};
    case Goal::SkipCentre:
        return {tr("The centre can wait"),
                tr("Your tile could take a short line to the centre, for 8 points. Twice a little "
                   "is still little. Find something better."),
                tr("Keep that line running. Another yellow line, close by, can use your tile."),
                tr("Both lines can still grow, and the centre will be there later. Before tile "
                   "40, taking a short line there is right about 1 time in 70.")};
    case Goal::TakeCentre:
        return {tr("When to take the centre"),
                tr("Your longest line waits on the rim, where Blue can end it. Make the most of "
                   "it now."),
                tr("Follow your longest line to its open end, and see where your tile takes it."),
                tr("30 points, safe. The centre pays when a line is in danger, or long and late. "
                   "From tile 40, taking a long line there is right 1 time in 3.")};
    default: break;
    }
    return {
        tr("Count the last tiles"),
        tr("Only one tile is still hidden, so Blue holds it: it is shown below. Two squares "
           "are left. Which one can you leave to Blue?"),
        tr("Follow the blue line through the hidden tile, on the square that you would leave."),
        tr("Blue’s tile would have scored those 20 points too, and now it scores just 1. A "
           "computer that works out the last six tiles wins 53 games in 100 against its twin.")};
}

} // namespace metro
