#include "tests/bench/people.h"

#include "core/engine/appraisal.h"
#include "tests/bench/flat_player.h"

#include <limits>

namespace metro {

namespace {

/// Plays the placement that @p score likes best, and never draws.
template <typename Score>
MoveChooser byScore(Score score)
{
    return [score](const SeatView &view, Random &random) {
        RatedMove best{{}, std::numeric_limits<Worth>::min()};
        view.forEachPlacement([&](const Move &move) {
            const Worth worth = score(view.position, move) + random.below(onePoint / 2);
            if (worth > best.worth)
                best = {move, worth};
        });
        return best.move;
    };
}

/// Counts passages: those of its own running lines are good, and others' as @p rivalShare says.
MoveChooser trackCounter(int rivalShare)
{
    return byScore([rivalShare](const Position &position, const Move &move) {
        Board board = position.board();
        board.lay(move.square, move.laidTile());
        Worth sum = 0;
        for (const Station station : position.runningLines()) {
            const Line line = board.line(station);
            sum += (line.isFinished() ? line.points() : line.length + 3)
                   * (position.owner(station) == position.turn() ? onePoint : -rivalShare);
        }
        return sum;
    });
}

/// Plays well, but only on the first few free squares in reading order.
MoveChooser tidyPlayer(int squares)
{
    return [squares](const SeatView &view, Random &) {
        const Appraisal appraisal(view);
        RatedMove best{{}, std::numeric_limits<Worth>::min()};
        int seen = 0;
        view.forEachPlacement([&](const Move &move) {
            if (seen++ < squares && appraisal.gain(move) > best.worth)
                best = {move, appraisal.gain(move)};
        });
        return best.move;
    };
}

} // namespace

MoveChooser erraticPlayer(int percent)
{
    return [percent](const SeatView &view, Random &random) {
        return random.below(100) < percent ? randomPlacement(view, random)
                                           : Appraisal(view).bestMove(Appraisal::widestShortlist);
    };
}

std::vector<SimulatedPerson> simulatedPeople()
{
    return {{"random", randomPlacement},
            {"beginner", chooserOf(Level::Beginner)},
            {"erratic 75%", erraticPlayer(75)},
            {"casual", chooserOf(Level::Casual)},
            {"tidy", tidyPlayer(4)},
            {"counts own track", trackCounter(0)},
            {"erratic 35%", erraticPlayer(35)},
            {"counts all track", trackCounter(onePoint)},
            {"Flat 100", flatPlayer(100)},
            {"skilled", chooserOf(Level::Skilled)},
            {"hand-set estimate", potentialMove},
            {"expert", chooserOf(Level::Expert), true}};
}

} // namespace metro
