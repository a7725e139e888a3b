#include "core/analysis/chance.h"

#include <algorithm>
#include <cmath>

namespace metro {

double swingOf(const Position &position)
{
    // Fitted to games of stop 13 at every size of table. `./dev judgement chances` checks them.
    constexpr double perTile = 2.24;
    constexpr double perSquaredWorth = 0.012;
    constexpr double powerOfTeams = -0.3;

    if (position.isOver())
        return 0;
    double variance = perTile * (tileCount - position.tilesLaid());
    const LineContext now = LineContext::now(position);
    for (const Station station : position.runningLines()) {
        const double worth = LineNetwork::trained().worth(position.board(), station, now);
        variance += perSquaredWorth * worth * worth / (onePoint * onePoint);
    }
    return std::sqrt(variance) * std::pow(position.seating().teamCount() / 2.0, powerOfTeams);
}

Chances chancesOf(const SeatWorths &scores, int teamCount, double swing)
{
    const Worth top = *std::max_element(scores.begin(), scores.begin() + teamCount);
    Chances chances{};
    double sum = 0;
    for (Team team = 0; team < teamCount; ++team) {
        if (scores[team] == top)
            chances[team] = 1;
        else if (swing > 0)
            chances[team] = std::exp((scores[team] - top) / (swing * onePoint));
        sum += chances[team];
    }
    for (double &chance : chances)
        chance /= sum;
    return chances;
}

Chances chancesOf(const Position &position)
{
    const Seating &seating = position.seating();
    return chancesOf(byTeam(expectedScores(position), seating), seating.teamCount(),
                     swingOf(position));
}

} // namespace metro
