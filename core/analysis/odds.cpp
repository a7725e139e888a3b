#include "core/analysis/odds.h"

#include "core/analysis/head_start.h"
#include "core/engine/board_network.h"
#include "core/engine/ladder.h"

#include <cmath>
#include <numeric>

namespace metro {

namespace {

/// So few tiles can be counted, and the network's errors would pass for luck.
constexpr int countedTiles = 3;
/// The swing that one careless placement adds among those tiles, at full weakness.
constexpr double slipOfLateTile = 4;
/// A logistic curve of this swing is as wide as a normal one with a deviation of 1.
constexpr double swingPerDeviation = 0.6;

/// Each unlaid tile is as likely to come next, and is laid where it serves its player best.
Chances countedChances(const Position &position, double swing)
{
    const Seating &seating = position.seating();
    if (position.isOver())
        return chancesOf(byTeam(expectedScores(position), seating), seating.teamCount(), swing);
    const Team mover = seating.teamOf(position.turn());
    Chances mean{};
    for (int design = 0; design < designCount; ++design) {
        const int copies = position.unlaidTiles()[design];
        if (copies == 0)
            continue;
        std::optional<Chances> best;
        forEachPlacement(position, Hand(Tile(design)), [&](const Move &move) {
            Position after = position;
            after.play(move);
            if (const Chances next = countedChances(after, swing);
                !best || next[mover] > (*best)[mover])
                best = next;
        });
        for (Team team = 0; best && team < seating.teamCount(); ++team)
            mean[team] += (*best)[team] * copies / (tileCount - position.tilesLaid());
    }
    return mean;
}

} // namespace

Odds::Odds(const Position &position, const Strengths &strengths)
    : m_position(position)
    , m_swing(swingOf(position))
    , m_expected(position.isOver() ? expectedScores(position)
                                   : BoardNetwork::trained().scores(position))
{
    const int count = position.playerCount();
    std::vector<int> elos;
    for (const Seat seat : position.seating().seats()) {
        elos.push_back(strengths[seat].elo);
        m_weakness += std::max(0.0, 1 - 1.0 * elos.back() / eloOf(allStops.back())) / count;
    }

    const std::vector<double> deficits = expectedDeficits(elos, count);
    const double meanDeficit = std::reduce(deficits.begin(), deficits.end()) / count;
    for (const Seat seat : position.seating().seats()) {
        m_edges[seat] = meanDeficit - deficits[seat];
        const std::array range{elos[seat], elos[seat] + strengths[seat].doubt};
        m_doubt = std::hypot(m_doubt, expectedDeficits(range, count)[0] / std::sqrt(count));
    }
}

SeatWorths Odds::scores(const OddsModel &model) const
{
    if (m_position.isOver())
        return m_expected;
    const double left = 1 - 1.0 * m_position.tilesLaid() / tileCount;
    const double skill = model.skill * std::pow(left, model.skillPower) * onePoint;
    SeatWorths scores = m_expected;
    for (const Seat seat : m_position.seating().seats())
        scores[seat] += static_cast<Worth>(skill * m_edges[seat]);
    scores[m_position.turn()] -= static_cast<Worth>(model.tempo * m_weakness * onePoint);
    return scores;
}

Chances Odds::chances(const OddsModel &model) const
{
    const Seating &seating = m_position.seating();
    const int left = tileCount - m_position.tilesLaid();
    if (m_position.isOver())
        return countedChances(m_position, 0);
    if (left <= countedTiles) {
        const int choices = m_position.rules().rotation ? left : left - 1;
        return countedChances(m_position, (1 + slipOfLateTile * m_weakness) * std::sqrt(choices));
    }
    const double ofPlay = m_swing * m_swing * (model.swing + model.weakSwing * m_weakness)
                          + model.weakTile * m_weakness * left;
    const double crowd = std::pow(seating.teamCount() / 2.0, -model.weakCrowd * m_weakness);
    const double ofDoubt = swingPerDeviation * std::sqrt(2) * m_doubt * left / tileCount;
    return chancesOf(byTeam(scores(model), seating), seating.teamCount(),
                     std::hypot(crowd * std::sqrt(ofPlay), ofDoubt));
}

std::vector<Chances> oddsThrough(Position start, std::span<const Move> moves,
                                 const Strengths &strengths)
{
    std::vector<Chances> odds{Odds(start, strengths).chances()};
    for (const Move &move : moves) {
        start.play(move);
        // A drawn tile is still hidden, so only its placement changes anything.
        odds.push_back(move.isDraw ? odds.back() : Odds(start, strengths).chances());
    }
    return odds;
}

} // namespace metro
