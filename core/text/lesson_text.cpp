#include "core/text/lesson_text.h"

namespace metro {

LessonText LessonText::of(const Lesson &lesson)
{
    using Goal = Lesson::Goal;
    switch (lesson.goal()) {
    case Goal::ExtendLine:
        return {tr("Lay a tile"),
                tr("You play yellow: the round stations are yours. Lay your tile on a dotted "
                   "square next to one of them."),
                tr("That tile would not touch a yellow line. Choose a square where a yellow train "
                   "is waiting."),
                tr("Your line is under way. A tile always goes along the edge or beside another "
                   "tile. It cannot be turned: its red arrow points up.")};
    case Goal::FinishLine:
        return {tr("Finish a line"),
                tr("A line scores when it reaches any station. Lead your longest yellow line back "
                   "to the edge."),
                tr("No yellow line would end there. Follow your longest line to its open end."),
                tr("Six tiles, six points: one each time that the train crosses a tile. Long lines "
                   "win the game.")};
    case Goal::CrossTwice:
        return {tr("Cross a tile twice"),
                tr("Every passage counts, even over the same tile. Find the square where a yellow "
                   "line would cross your tile twice."),
                tr("No yellow line would cross that tile twice. Point at the end of a line to see "
                   "where it would go."),
                tr("One tile, two passages. Loops are how lines grow long.")};
    case Goal::ReachCentre:
        return {
            tr("Reach the centre"),
            tr("A line that ends at the central station scores double. Your longest line is about "
               "to be stopped at the edge: take it to the centre."),
            tr("No yellow line would reach the centre. Follow your longest line to its open end."),
            tr("Double points! But the line is over, so let a short or safe line grow first.")};
    case Goal::EndRivalLine:
        return {tr("Cut a rival short"),
                tr("You may build on anybody’s line. Send a blue line to a station while it is "
                   "still short."),
                tr("Every blue line would keep running. Look for one whose end is near the edge."),
                tr("Blue gets a few points now, in place of many later, and that train is gone.")};
    case Goal::Draw:
        return {tr("Gamble on a draw"),
                tr("Your tile would end your long line at a plain station. Draw another: you keep "
                   "yours, but must lay the new one."),
                tr("Keep that tile for later. Press “Draw instead” first."),
                tr("Draw when your tile does little for you. The new one can be worse, and you "
                   "must lay it.")};
    case Goal::TryShortLine:
        return {tr("No short lines"),
                tr("Some squares along the edge have no dot. Try to lay your tile on one of them."),
                tr("That square is allowed. Try an empty square on the edge that has no dot."),
                tr("Refused! A line across a single tile is allowed only when the tile fits "
                   "nowhere else. The game ends when every line has ended, and the most points "
                   "win. You are ready to play.")};
    // `./dev lessons` measures each figure that the conclusions below give.
    case Goal::Wait:
        return {tr("Don’t cash in early"),
                tr("Your tile could finish a yellow line for 6 points. But each train leaves only "
                   "once, and the game is young. Find something better."),
                tr("Finish nothing yet. Look for the square where a long yellow line grows most."),
                tr("No points yet, and many more to come. A computer that finishes a line "
                   "whenever it can loses 99 games in 100.")};
    case Goal::LeaveRim:
        return {tr("Keep away from the edge"),
                tr("Along the edge there are stations everywhere, and one tile can end your line. "
                   "Send a yellow line towards the open middle."),
                tr("Point at the squares, and see where each line would wait next. One gets away "
                   "from the edge."),
                tr("That line has room to grow. Halfway through a game, a line that waits on the "
                   "edge gains under 3 more points, and one further in about 10.")};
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
                tr("Your longest line waits on the edge, where Blue can end it. Make the most of "
                   "it now."),
                tr("Follow your longest line to its open end, and see where your tile takes it."),
                tr("30 points, safe. The centre pays when a line is in danger, or long and late. "
                   "From tile 40, taking a long line there is right 1 time in 3.")};
    case Goal::CountTiles: break;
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
