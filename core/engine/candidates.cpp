#include "core/engine/candidates.h"

#include <cstdlib>

namespace metro {

namespace {

/// The expected lead of the team of @p seat over the mean of its rivals, and over the best of them.
std::pair<Worth, Worth> leadsOf(const SeatWorths &bySeat, const Seating &seating, Seat seat)
{
    const SeatWorths scores = byTeam(bySeat, seating);
    const Team team = seating.teamOf(seat);
    Worth rivalSum = 0;
    Worth bestRival = 0;
    for (Team rival = 0; rival < seating.teamCount(); ++rival) {
        if (rival != team) {
            rivalSum += scores[rival];
            bestRival = std::max(bestRival, scores[rival]);
        }
    }
    return {scores[team] - rivalSum / seating.rivalCount(), scores[team] - bestRival};
}

} // namespace

Worth winningLead(const SeatWorths &scores, const Position &position, Seat seat)
{
    const auto [overMean, overBest] = leadsOf(scores, position.seating(), seat);
    return overMean - (overMean - overBest) * position.tilesLaid() / tileCount;
}

std::vector<RatedMove> ratedPlacements(const SeatView &view, const Appraisal &appraisal)
{
    std::vector<RatedMove> rated;
    view.forEachPlacement([&](const Move &move) {
        const bool looksLikeEarlierTurn = move.turns > 0 && move.tile.rotated(2) == move.tile
                                          && (move.turns > 1 || move.laidTile() == move.tile);
        if (!looksLikeEarlierTurn)
            rated.push_back({move, appraisal.gain(move)});
    });
    std::stable_sort(rated.begin(), rated.end(),
                     [](const RatedMove &a, const RatedMove &b) { return a.worth > b.worth; });

    return rated;
}

std::vector<Move> candidateMoves(const SeatView &view, int count)
{
    std::vector<Move> moves;
    for (const RatedMove &entry : ratedPlacements(view, Appraisal(view))) {
        if (std::ssize(moves) < count)
            moves.push_back(entry.move);
    }
    if (view.position.canDraw())
        moves.push_back(Move::draw());
    return moves;
}

} // namespace metro
