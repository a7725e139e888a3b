#include "core/analysis/story.h"

#include <cmath>
#include <limits>

namespace metro {

namespace {

constexpr std::size_t mostTurningPoints = 3;
constexpr int movesBetweenTurningPoints = 6;
constexpr double leastSwing = 0.06;
/// More puzzles than this make a chore.
constexpr std::size_t mostPuzzles = 8;
constexpr int puzzlesForOneDraw = 4;

Team favouriteOf(const Chances &chances)
{
    return static_cast<Team>(std::ranges::max_element(chances) - chances.begin());
}

/// The mover's chance before they saw their newest tile.
double chanceBeforeTile(const Review &review, int index)
{
    const Verdict &verdict = review.verdicts[index];
    const Verdict &previous = review.verdicts[index - 1];
    if (previous.team() == verdict.team())
        return previous.chanceAfter;
    const double rest = 1 - previous.chance;
    const double share = rest > 0 ? review.chances[index - 1][verdict.team()] / rest : 1;
    return (1 - previous.chanceAfter) * share;
}

bool isSolvedByDrawing(const Verdict &verdict)
{
    return std::ranges::any_of(verdict.ranking, [](const Option &option) {
        // Half a point of margin is allowed, because a retried move is judged anew and its loss may
        // differ.
        return option.move.isDraw && gradeOf(option.loss - onePoint / 2) <= Grade::Good;
    });
}

} // namespace

std::vector<Chances> smoothedChances(const Review &review)
{
    constexpr int reach = 3;
    const int last = static_cast<int>(review.chances.size()) - 1;
    std::vector<Chances> smoothed(review.chances.size());
    for (int index = 0; index <= last; ++index) {
        const int radius = std::min({reach, index, last - index});
        for (int step = -radius; step <= radius; ++step) {
            const double weight = (radius + 1.0 - std::abs(step)) / ((radius + 1) * (radius + 1));
            for (Team team = 0; team < maxPlayers; ++team)
                smoothed[index][team] += weight * review.chances[index + step][team];
        }
    }
    return smoothed;
}

double TurningPoint::size() const
{
    // A mistake teaches more than luck does.
    return std::abs(to - from) * (cause == Cause::Mistake ? 1 : 0.6);
}

std::vector<TurningPoint> turningPointsOf(const Review &review)
{
    using Cause = TurningPoint::Cause;
    std::vector<TurningPoint> swings;
    for (int index = 0; index < std::ssize(review.verdicts); ++index) {
        const Verdict &verdict = review.verdicts[index];
        if (verdict.grade() > Grade::Good) {
            swings.push_back({index, Cause::Mistake, verdict.chance,
                              std::min(verdict.chance, verdict.chanceAfter)});
        } else if (index > 0) {
            const double before = chanceBeforeTile(review, index);
            swings.push_back({index, verdict.chance > before ? Cause::GoodTile : Cause::PoorTile,
                              before, verdict.chance});
        }
    }
    std::ranges::stable_sort(swings, std::greater(), &TurningPoint::size);

    std::vector<TurningPoint> points;
    for (const TurningPoint &swing : swings) {
        const bool isApart = std::ranges::none_of(points, [&](const TurningPoint &point) {
            return std::abs(point.move - swing.move) < movesBetweenTurningPoints;
        });
        if (isApart && swing.size() >= leastSwing && points.size() < mostTurningPoints)
            points.push_back(swing);
    }
    std::ranges::sort(points, {}, &TurningPoint::move);
    return points;
}

std::optional<LastingLead> lastingLeadOf(const Review &review)
{
    const std::vector<Chances> chances = smoothedChances(review);
    const Team team = favouriteOf(chances.back());
    if (std::ranges::count(chances.back(), chances.back()[team]) > 1)
        return std::nullopt;
    int since = static_cast<int>(review.verdicts.size()) - 1;
    while (since > 0 && favouriteOf(chances[since]) == team)
        --since;
    return LastingLead{team, since};
}

std::optional<int> finestMoveOf(const Review &review, Seat seat)
{
    std::optional<int> finest;
    Worth highest = std::numeric_limits<Worth>::min();
    for (int index = 0; index < std::ssize(review.verdicts); ++index) {
        const Verdict &verdict = review.verdicts[index];
        if (verdict.seat() != seat)
            continue;
        Worth merit = -verdict.loss;
        if (verdict.grade() == Grade::Best && verdict.ranking.size() > 1) {
            // A move that can be seen to do something is the better one to show.
            merit += verdict.ranking[1].loss + (keyLine(verdict.played()) ? 3 * onePoint : 0);
        }
        if (merit > highest) {
            highest = merit;
            finest = index;
        }
    }
    return finest;
}

std::vector<int> movesToRetry(const Review &review, Seat seat)
{
    std::vector<int> moves;
    std::vector<int> draws;
    for (const int index : review.errorsOf(seat))
        (isSolvedByDrawing(review.verdicts[index]) ? draws : moves).push_back(index);
    if (!draws.empty() && (moves.empty() || std::ssize(moves) >= puzzlesForOneDraw))
        moves.insert(moves.begin(), draws.front());
    moves.resize(std::min(moves.size(), mostPuzzles));
    std::ranges::sort(moves);
    return moves;
}

} // namespace metro
