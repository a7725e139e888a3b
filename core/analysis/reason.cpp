#include "core/analysis/reason.h"

#include "core/engine/appraisal.h"
#include "core/engine/best_move.h"

namespace metro {

namespace {

/// A line that scores this much is worth a mention, even if that was expected.
constexpr int fineScore = 12;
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
    return std::max(effect.change(), effect.line.after.points() / 3);
}

} // namespace

int DrawOdds::unseenCount() const
{
    return countOf(unseen);
}

int DrawOdds::betterCount() const
{
    int count = 0;
    for (const int design : betterDesigns)
        count += unseen[design];
    return count;
}

DrawOdds::Point DrawOdds::point() const
{
    if (2 * betterCount() > unseenCount())
        return Point::MostDoBetter;
    // If a drawn tile does less on average, all that a draw can bring lies in the tile that is
    // kept.
    return meanGain > 0 ? Point::SomeDoFarBetter : Point::SavesTile;
}

DrawOdds drawOddsOf(const SeatView &view, const Move &placement)
{
    SeatView imagined = view;
    const Appraisal appraisal(imagined);
    const auto offer = [&] { return appraisal.shortlist(placementsTriedForOdds).moves[0].worth; };
    const Worth held = std::max(offer(), appraisal.gain(placement));
    DrawOdds odds{.unseen = view.unseen(), .held = placement.tile};
    for (int design = 0; design < designCount; ++design) {
        if (odds.unseen[design] == 0)
            continue;
        imagined.drawn = Tile(design);
        const Worth gain = offer() - held;
        odds.meanGain += odds.unseen[design] * gain;
        if (gain > 0)
            odds.betterDesigns.insert(design);
    }
    odds.meanGain /= std::max(odds.unseenCount(), 1);
    return odds;
}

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
                              board.line(station), squareOf(board.endOf(departureOf(station)))};
        const bool isOwn = position.seating().areAllies(line.owner, position.turn());
        const bool rises = roundedPoints(after) >= roundedPoints(before);
        const Reason effect{line, isOwn, roundedPoints(before), roundedPoints(after),
                            isOwn == rises};
        if (std::abs(after - before) >= onePoint || line.after.points() >= fineScore)
            effects.push_back(effect);
    }
    std::ranges::stable_sort(effects, std::greater(), weightOf);

    return effects;
}

std::optional<Reason> biggestEffectOf(const Position &position, const Move &move)
{
    const std::vector<Reason> effects = effectsOf(position, move);
    return effects.empty() ? std::nullopt : std::optional(effects.front());
}

StationSet Advice::lines() const
{
    return StationSet(reason ? std::uint64_t{1} << reason->line.station : 0);
}

Advice adviceFor(const SeatView &view, const Move &move, std::optional<Move> bestPlacement)
{
    if (!move.isDraw || view.hand.empty()) {
        const std::vector<Reason> effects = effectsOf(view.position, move);
        const auto best = std::ranges::find(effects, true, &Reason::helps);
        return {move, best == effects.end() ? std::nullopt : std::optional(*best)};
    }
    if (!bestPlacement)
        bestPlacement = bestMove(view, planWithoutDraw, {Style::NeverDraws}, 0, {});
    return {move, {}, drawOddsOf(view, *bestPlacement)};
}

} // namespace metro
