#include "core/engine/first_sight.h"

#include "core/engine/appraisal.h"

#include <limits>

namespace metro {

namespace {

/// Below this care a player notices no fewer placements, but judges them more and more by
/// faceValue().
constexpr int innocentCare = 200;
/// Even the weakest player passes over a placement that loses this much.
constexpr Worth plainHarm = 6 * onePoint;
/// A line of this length doubles the chance that its square is noticed.
constexpr int strikingLength = 8;
constexpr int fewestChoices = 2;

/// The most by which a player misjudges a move, either way.
Worth blurOf(int care, const Position &position)
{
    // A move gains less the more rivals there are, so the error shrinks too, or it would outweigh
    // the gains.
    return onePoint * (fullCare - care) / care / position.seating().rivalCount();
}

bool notices(const Position &position, Square square, int care, Random &random)
{
    int longest = 0;
    for (Side side = 0; side < sideCount; ++side) {
        const Station station = position.board().lineWaitingAt(gateOf(square, side));
        if (position.runningLines().contains(station))
            longest = std::max(longest, position.board().line(station).length);
    }
    return random.below(fullCare * strikingLength) < care * (strikingLength + longest);
}

/// The points that @p move scores at once, less those it gives to rivals. It misleads, since a line
/// that ends early is a loss to its owner.
Worth faceValue(const Position &position, const Move &move)
{
    Board board = position.board();
    Worth sum = 0;
    for (const Station station :
         board.lay(move.square, move.laidTile()) & position.runningLines()) {
        const Worth points = board.line(station).points() * onePoint;
        sum += position.seating().areAllies(position.owner(station), position.turn())
                   ? points
                   : -points / position.seating().rivalCount();
    }
    return sum;
}

} // namespace

Move firstSightMove(const SeatView &view, int care, const Taste &taste, Random &random)
{
    const Position &position = view.position;
    const Appraisal appraisal(view);
    const int attention = std::max(care, innocentCare);
    const int insight = std::min(care, innocentCare);
    const Worth blur = blurOf(attention, position);
    const auto error = [&] { return random.below(2 * blur + 1) - blur; };
    if (taste.mayDraw(position)
        && appraisal.handAdvantage() * insight / innocentCare + error() + blur / 2
               < taste.liking(position, Move::draw()))
        return Move::draw();

    std::vector<Move> placements;
    view.forEachPlacement([&](const Move &move) { placements.push_back(move); });
    random.shuffle(std::span(placements));

    int choices = 0;
    RatedMove best{{}, std::numeric_limits<Worth>::min()};
    RatedMove leastHarm = best;
    for (const Move &move : placements) {
        if (choices >= fewestChoices && !notices(position, move.square, attention, random))
            continue;
        const Worth gain = appraisal.gain(move);
        const Worth liking = taste.liking(position, move);
        if (gain > leastHarm.worth)
            leastHarm = {move, gain};
        if (gain + liking <= -plainHarm)
            continue;
        ++choices;
        const Worth judged =
            (insight * gain + (innocentCare - insight) * faceValue(position, move)) / innocentCare;
        if (const Worth worth = judged + liking + error(); worth > best.worth)
            best = {move, worth};
    }
    return choices > 0 ? best.move : leastHarm.move;
}

} // namespace metro
