#include "core/analysis/story.h"

#include "core/engine/computer.h"

#include <cmath>

namespace metro {

namespace {

constexpr std::size_t mostTurningPoints = 3;
constexpr std::size_t mostMistakes = 3;
constexpr double leastSwing = 0.15;
constexpr double decisiveSwing = 0.25;
/// From this strength on, players also see what a tile does to lines that it doesn't touch.
constexpr int eloThatLooksAhead = 1600;
/// So many players of the same strength try a move that may deserve praise.
constexpr int peers = 16;
/// Stops 15 and 16 would take too long.
constexpr Level strongestPeer = Level::Stop14;
constexpr std::size_t fineMovesTried = 6;

TurningPoint::Cause causeAt(const Review &review, int move)
{
    const Verdict &verdict = review.verdicts[move];
    if (oddsChangeAt(review, move, verdict.team()) > 0)
        return TurningPoint::Cause::GoodTile;
    // The odds show a wrong draw only once its tile is laid.
    const bool hasDrawn = move > 0 && verdict.decision.view.position.hasDrawn();
    const Worth loss = verdict.loss + (hasDrawn ? review.verdicts[move - 1].loss : 0);
    return gradeOf(loss) > Grade::Good ? TurningPoint::Cause::Mistake
                                       : TurningPoint::Cause::PoorTile;
}

bool isMissedByMost(const Verdict &verdict, Level level)
{
    int found = 0;
    for (int seed = 0; seed < peers; ++seed) {
        const Move move = chooseMove(verdict.decision.view, level, seed);
        const std::optional<Worth> loss = verdict.lossOf(move);
        found += loss && gradeOf(*loss) <= Grade::Good ? 1 : 0;
    }
    return 2 * found < peers;
}

/// The moves of @p seat that have a @p merit above 0, by falling merit.
template <typename Merit>
std::vector<int> movesBy(const Review &review, Seat seat, Merit merit)
{
    std::vector<int> moves;
    for (int move = 0; move < std::ssize(review.verdicts); ++move) {
        if (review.verdicts[move].seat() == seat && merit(review.verdicts[move]) > 0)
            moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::greater(),
                             [&](int move) { return merit(review.verdicts[move]); });
    return moves;
}

} // namespace

double oddsChangeAt(const Review &review, int move, Team team)
{
    return review.odds[move + 1][team] - review.odds[move][team];
}

std::vector<TurningPoint> turningPointsOf(const Review &review, Team team)
{
    std::vector<TurningPoint> points;
    for (int move = 0; move < std::ssize(review.verdicts); ++move) {
        if (std::abs(oddsChangeAt(review, move, team)) >= leastSwing)
            points.push_back({move, causeAt(review, move)});
    }
    std::ranges::stable_sort(points, std::greater(), [&](const TurningPoint &point) {
        return std::abs(oddsChangeAt(review, point.move, team));
    });
    points.resize(std::min(points.size(), mostTurningPoints));
    std::ranges::sort(points, {}, &TurningPoint::move);
    return points;
}

std::optional<TurningPoint> decisivePointOf(const Review &review, Team team)
{
    const bool hasWon = review.odds.back()[team] > 0.5;
    const auto agrees = [&](const Chances &odds) { return (odds[team] > 0.5) == hasWon; };
    std::optional<TurningPoint> decisive;
    double biggest = decisiveSwing;
    for (const TurningPoint &point : turningPointsOf(review, team)) {
        const double swing = oddsChangeAt(review, point.move, team) * (hasWon ? 1 : -1);
        if (swing >= biggest
            && std::all_of(review.odds.begin() + point.move + 1, review.odds.end(), agrees)) {
            decisive = point;
            biggest = swing;
        }
    }
    return decisive;
}

std::vector<int> keyMistakesOf(const Review &review, Seat seat)
{
    const bool looksAhead = review.strengths[seat].elo >= eloThatLooksAhead;
    std::vector<int> moves;
    for (const int move :
         movesBy(review, seat, [](const Verdict &verdict) { return verdict.loss; })) {
        const Verdict &verdict = review.verdicts[move];
        if (moves.size() == mostMistakes || verdict.grade() <= Grade::Good)
            break;
        const bool isTold = std::ranges::any_of(
            moves, [&](int told) { return missTheSameChance(review.verdicts[told], verdict); });
        const Fault fault = faultOf(verdict);
        if (!isTold && fault.kind && (fault.isPlain || looksAhead))
            moves.push_back(move);
    }
    return moves;
}

std::optional<int> fineMoveOf(const Review &review, Seat seat)
{
    // How much the choice mattered: what the next best move would have lost.
    std::vector<int> moves = movesBy(review, seat, [](const Verdict &verdict) {
        const bool isFine = verdict.ranking.size() > 2 && verdict.best.move == verdict.decision.move
                            && verdict.best.reason && verdict.best.reason->isOnTile()
                            && gradeOf(verdict.ranking[1].loss) > Grade::Good;
        return isFine ? verdict.ranking[1].loss : 0;
    });
    moves.resize(std::min(moves.size(), fineMovesTried));
    const Level peer = std::min(nearestStop(review.strengths[seat].elo), strongestPeer);
    for (const int move : moves) {
        if (isMissedByMost(review.verdicts[move], peer))
            return move;
    }
    return std::nullopt;
}

} // namespace metro
