#include "app/tools/mining/mined_game.h"
#include "app/tools/mining/sieves.h"
#include "core/analysis/puzzle_solver.h"
#include "core/rules/route.h"

namespace metro::mining {

namespace {

/// A placement, with its draw if it has one.
struct WholeTurn {
    std::vector<Move> moves;
    GameState after;
    int leadAtOnce = 0;
    int finalLead = 0;

    bool draws() const { return moves.front().isDraw; }
};

/// The best first.
std::vector<WholeTurn> turnsOf(const GameState &state)
{
    std::vector<WholeTurn> turns;
    for (const auto &[move, result] : solveEndgame(state)) {
        GameState after = state;
        after.play(move);
        if (!move.isDraw) {
            turns.push_back(
                {{move}, after, after.position().leadOf(state.position().turn()), result});
            continue;
        }
        for (WholeTurn &turn : turnsOf(after)) {
            turn.moves.insert(turn.moves.begin(), move);
            turns.push_back(turn);
        }
    }
    std::ranges::stable_sort(turns, std::greater(), &WholeTurn::finalLead);
    return turns;
}

/// Among the turns that gain most at once, the one that ends best.
const WholeTurn &obviousOf(const std::vector<WholeTurn> &turns)
{
    return *std::ranges::max_element(turns, {}, &WholeTurn::leadAtOnce);
}

/// @p turn, and then perfect play to the end.
WholeTurn playedOut(WholeTurn turn)
{
    while (!turn.after.position().isOver()) {
        turn.moves.push_back(solveEndgame(turn.after).front().move);
        turn.after.play(turn.moves.back());
    }
    return turn;
}

/// Whether @p best ends a line of the rival's that would score much more after @p obvious.
bool cutsOff(const Position &start, const WholeTurn &best, const WholeTurn &obvious)
{
    const Board otherwise = playedOut(obvious).after.position().board();
    return std::ranges::any_of(lineChanges(start, best.moves.back()), [&](const LineChange &line) {
        return line.owner != start.turn() && line.after.isFinished()
               && otherwise.line(line.station).points() >= line.after.points() + 6;
    });
}

/// Whether rivals' lines can be changed on more than one square. If not, the chapter's name would
/// give the answer away.
bool hasChoiceOfRivalsLines(const Position &start, const std::vector<WholeTurn> &turns)
{
    SquareSet squares;
    for (const WholeTurn &turn : turns) {
        for (const LineChange &line : lineChanges(start, turn.moves.back())) {
            if (line.owner != start.turn())
                squares.insert(turn.moves.back().square);
        }
    }
    return squares.size() > 1;
}

bool hasSecondTrap(const WholeTurn &best)
{
    const GameState next = turnsOf(best.after).front().after;
    return !next.position().isOver() && obviousOf(turnsOf(next)).finalLead <= 0;
}

} // namespace

std::optional<Find> sieveEndgame(const GameState &start, Idea idea)
{
    const std::vector<WholeTurn> turns = turnsOf(start);
    const WholeTurn &best = turns.front();
    const WholeTurn &obvious = obviousOf(turns);
    const bool hasOneWin = best.finalLead > 0 && turns.size() >= 3 && turns[1].finalLead <= 0;
    // The best turn must win clearly: a narrow win over a narrow loss tests counting, not an idea.
    if (!hasOneWin || turns[1].finalLead > best.finalLead - 4 || &obvious == &best
        || best.after.position().isOver())
        return std::nullopt;

    const bool cuts = cutsOff(start.position(), best, obvious);
    bool showsIt = !best.draws() && !obvious.draws() && cuts
                   && hasChoiceOfRivalsLines(start.position(), turns);
    if (idea == Idea::Pile)
        showsIt = best.draws() != obvious.draws() && !cuts;
    else if (idea == Idea::SecondTrap)
        showsIt = hasSecondTrap(best);
    if (!showsIt)
        return std::nullopt;
    return Find{best.finalLead, playedOut(best).moves,
                static_cast<int>(turns.size()) + start.position().runningLines().size()};
}

} // namespace metro::mining
