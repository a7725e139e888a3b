#include "core/analysis/strength.h"

#include "core/engine/candidates.h"
#include "core/engine/ladder.h"

#include <cmath>

namespace metro {

namespace {

// `./dev judgement fit-odds` fits these: the Elo by the root of the waste, and its scatter.
constexpr double eloWithoutWaste = 2864;
constexpr double eloPerRootOfWaste = -2809;
constexpr double scatterOfOnePlacement = 1200;
/// A look at the squares cannot tell stronger players apart.
constexpr Level bestAtFirstSight = Level::Stop13;

} // namespace

Strength Strength::of(Level level)
{
    return {eloOf(level), 0};
}

Care careOf(Position start, std::span<const Move> moves, Seat seat)
{
    double wasted = 0;
    double atStake = 0;
    int placements = 0;
    for (const Move &move : moves) {
        if (start.turn() == seat && !move.isDraw && !start.isOver()) {
            const SeatView view{start, Hand(move.tile), {}};
            const Appraisal appraisal(view);
            const std::vector<RatedMove> rated = ratedPlacements(view, appraisal);
            for (const RatedMove &other : rated)
                atStake += (rated[0].worth - other.worth) / static_cast<double>(rated.size());
            wasted += rated[0].worth - appraisal.gain(move);
            placements += rated.size() > 1 ? 1 : 0;
        }
        start.play(move);
    }
    return {atStake > 0 ? wasted / atStake : 0, atStake > 0 ? placements : 0};
}

Strengths strengthsAfter(const Position &start, std::span<const Move> moves, Strengths known)
{
    // How somebody did in the part that was played is known, so only the rest is in doubt.
    const double unplayed = 1
                            - static_cast<double>(std::ranges::count(moves, false, &Move::isDraw))
                                  / std::max(tileCount - start.tilesLaid(), 1);
    for (const Seat seat : start.seating().seats()) {
        Strength &strength = known[seat];
        if (strength.doubt == 0)
            continue;
        const Care care = careOf(start, moves, seat);
        const double shown = std::min<double>(
            eloWithoutWaste + eloPerRootOfWaste * std::sqrt(care.waste), eloOf(bestAtFirstSight));
        // The two estimates count by the inverse of their variance.
        const double evidence =
            care.placements * std::pow(strength.doubt / scatterOfOnePlacement, 2);
        strength = {static_cast<int>((strength.elo + evidence * shown) / (1 + evidence)),
                    static_cast<int>(strength.doubt * std::sqrt(unplayed / (1 + evidence)))};
    }
    return known;
}

Level nearestStop(int elo)
{
    return std::ranges::min(allStops, {},
                            [elo](Level stop) { return std::abs(eloOf(stop) - elo); });
}

} // namespace metro
