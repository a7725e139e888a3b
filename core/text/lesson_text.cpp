#include "core/text/lesson_text.h"

namespace metro {

LessonText LessonText::of(Exercise::Goal goal)
{
    using Goal = Exercise::Goal;
    switch (goal) {
    case Goal::ExtendLine:
        return {
            tr("Lay a tile"),
            tr("You play yellow. Your stations are marked with a circle. Lay your tile on a dotted "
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
    // A strategy lesson's title and task are the same whatever the answer is.
    case Goal::Wait:
    case Goal::Finish: {
        const bool waits = goal == Goal::Wait;
        return {
            tr("Finish a line, or wait?"),
            tr("Your tile could finish a yellow line. Is that the best that it can do?"),
            waits ? tr("Each train leaves only once. Let your own line run, and look for a better "
                       "use of your tile.")
                  : tr("See what that line would bring now, and how much room it has left."),
            waits ? tr("That line keeps its future. A computer that finishes a line whenever "
                       "it can loses 99 games in 100.")
                  : tr("Waiting is for lines with room to grow. This one was worth more now "
                       "than later.")};
    }
    case Goal::LeaveRim:
        return {tr("Where should a line wait?"),
                tr("Several squares lengthen a yellow line. See where each would wait next, and "
                   "choose."),
                tr("Compare all the yellow lines that you can lengthen. Which one would have the "
                   "most room to grow, away from the stations on the edge?"),
                tr("That line has room to grow. Halfway through a game, a line that waits on the "
                   "edge gains under 3 more points, and one further in about 10.")};
    case Goal::Spoil:
    case Goal::AvoidGift: {
        const bool spoils = goal == Goal::Spoil;
        return {
            tr("Whose lines matter?"),
            tr("Follow all four tracks of your tile. On which square does it do most for you?"),
            spoils ? tr(
                "Your own lines can wait. Find the blue line that your tile sends to a station.")
                   : tr("A square that lengthens a yellow line may do even more for a blue one."),
            spoils ? tr("A point that Blue never gets is worth as much as one of yours. A computer "
                        "that spares its opponent’s lines wins 1 game in 100.")
                   : tr("What a tile gives to Blue counts against what it gives to you.")};
    }
    case Goal::DrawPoorTile:
    case Goal::KeepGoodTile: {
        const bool draws = goal == Goal::DrawPoorTile;
        return {
            tr("Draw or keep?"),
            tr("See what your tile does on each square. Is it better than an average tile? "
               "Lay it or draw."),
            draws ? tr("This tile does little anywhere. Most others would do more.")
                  : tr("On one square, this tile makes a yellow line much longer. Don’t gamble "
                       "that away."),
            draws ? tr("Whatever came, the odds were with you, and you still have your own tile. A "
                       "computer that never draws wins only one game in three.")
                  : tr("A good tile is for now: its square may be gone next turn. A computer that "
                       "always draws also wins only one game in three.")};
    }
    case Goal::SkipCentre:
    case Goal::TakeCentre: {
        const bool skips = goal == Goal::SkipCentre;
        return {
            tr("The centre: now or later?"),
            tr("Your tile could take a yellow line to the centre, where it scores double. Is that "
               "the best that it can do?"),
            skips ? tr(
                "That line can still grow. Let it run, and look for a better use of your tile.")
                  : tr("Count what that line would score at the centre. Could it hope for more?"),
            skips
                ? tr("The centre will be there later. Early in a game, a line with room to grow "
                     "seldom belongs there.")
                : tr("Those points are safe. The centre pays when a line is long, or in danger.")};
    }
    case Goal::CountTiles: break;
    }
    return {tr("The last two tiles"),
            tr("Only one tile is still hidden, so Blue holds it: it is shown below. Two squares "
               "are left. Which one can you leave to Blue?"),
            tr("Follow the lines through the hidden tile, on the square that you would leave."),
            tr("At the end you can count instead of guessing. The square that you leave matters as "
               "much as the one that you take.")};
}

} // namespace metro
