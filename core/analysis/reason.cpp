#include "core/analysis/reason.h"

#include "core/engine/appraisal.h"
#include "core/engine/best_move.h"

namespace metro {

namespace {

constexpr std::size_t mostEffects = 4;
/// An effect of this many points is worth mentioning, however large the biggest one is.
constexpr int weightyEffect = 4;
constexpr int placementsTriedForOdds = 8;
constexpr SearchPlan planWithoutDraw{6, 150, {2, 1}};

int roundedPoints(Worth worth)
{
    return (worth + onePoint / 2) / onePoint;
}

/// How much an effect deserves a mention. Points that are scored count even if they were expected,
/// but only for a third.
int weightOf(const Reason &effect)
{
    return std::max(std::abs(effect.worthAfter - effect.worthBefore),
                    effect.line.after.points() / 3);
}

DrawOdds oddsOf(const SeatView &view, const Move &placement)
{
    SeatView imagined = view;
    const Appraisal appraisal(imagined);
    const auto offer = [&] { return appraisal.shortlist(placementsTriedForOdds).moves[0].worth; };
    const Worth held = std::max(offer(), appraisal.gain(placement));
    const TileCounts unseen = view.unseen();
    DrawOdds odds{0, 0, placement};
    for (int design = 0; design < designCount; ++design) {
        imagined.drawn = Tile(design);
        odds.unseen += unseen[design];
        if (unseen[design] > 0 && offer() > held)
            odds.better += unseen[design];
    }
    return odds;
}

} // namespace

std::vector<Reason> effectsOf(const Position &position, const Move &move)
{
    if (move.isDraw)
        return {};
    const LineNetwork &network = LineNetwork::trained();
    const LineContext next = LineContext::afterTurn(position);
    Board board = position.board();
    board.lay(move.square, move.laidTile());

    std::vector<Reason> effects;
    for (const Station station : position.runningLines()) {
        const Worth before = network.worth(position.board(), station, next);
        const Worth after = network.worth(board, station, next);
        const LineChange line{station, position.owner(station), position.board().line(station),
                              board.line(station)};
        const bool isOwn = position.seating().areAllies(line.owner, position.turn());
        const bool rises = roundedPoints(after) >= roundedPoints(before);
        const Reason effect{line, isOwn, roundedPoints(before), roundedPoints(after),
                            isOwn == rises};
        if (std::abs(after - before) >= onePoint || line.after.points() >= 3 * weightyEffect)
            effects.push_back(effect);
    }
    std::ranges::stable_sort(effects, std::greater(), weightOf);

    // The biggest helpful effect is always kept. The others are kept only if they are not small
    // beside the biggest of all.
    const auto bestPoint = std::ranges::find(effects, true, &Reason::helps);
    std::vector<Reason> told;
    for (auto effect = effects.begin(); effect != effects.end(); ++effect) {
        const int least = told.size() < 2 ? std::clamp(weightOf(effects[0]) / 3, 2, weightyEffect)
                                          : weightyEffect;
        const std::size_t room =
            mostEffects - (bestPoint != effects.end() && effect < bestPoint ? 1 : 0);
        if (effect == bestPoint || (weightOf(*effect) >= least && told.size() < room))
            told.push_back(*effect);
    }
    return told;
}

StationSet Advice::lines() const
{
    StationSet named;
    for (const Reason &effect : effects)
        named.insert(effect.line.station);
    return named;
}

Advice adviceFor(const SeatView &view, const Move &move, std::optional<Move> bestPlacement)
{
    if (!move.isDraw || view.hand.empty())
        return {move, effectsOf(view.position, move)};
    if (!bestPlacement)
        bestPlacement = bestMove(view, planWithoutDraw, {Style::NeverDraws}, 0, {});
    return {move, {}, oddsOf(view, *bestPlacement)};
}

std::optional<Station> keyLine(const Advice &advice)
{
    const auto effect = std::ranges::find(advice.effects, true, &Reason::helps);
    return effect == advice.effects.end() ? std::nullopt : std::optional(effect->line.station);
}

} // namespace metro
