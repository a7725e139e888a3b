#include "core/analysis/fault.h"

#include "core/engine/board_network.h"
#include "core/engine/candidates.h"

namespace metro {

namespace {

/// An effect explains a move only if it is at least this many points.
constexpr int tellingChange = 2;

struct Difference {
    std::optional<Reason> reason;
    int points = 0;
};

/// The effect among those of @p one move, for it or against it, that the @p other lacks most.
Difference biggestDifference(const std::vector<Reason> &one, const std::vector<Reason> &other,
                             bool helps)
{
    Difference biggest;
    for (const Reason &effect : one) {
        int points = effect.change();
        for (const Reason &same : other) {
            if (same.line.station == effect.line.station && same.helps == helps)
                points -= same.change();
        }
        if (effect.helps == helps && points >= tellingChange && points > biggest.points)
            biggest = {effect, points};
    }
    return biggest;
}

Fault::Kind kindOfHarm(const Reason &harm)
{
    if (!harm.isOwnLine)
        return Fault::Kind::HelpsRivals;
    return harm.line.after.isFinished() ? Fault::Kind::CashesInEarly : Fault::Kind::HarmsOwnLines;
}

/// Where a draw was best but the square explains most of the loss, the lesson is a better square.
Move betterMoveIn(const Verdict &verdict)
{
    const auto placement = std::ranges::find_if(
        verdict.ranking, [](const Option &option) { return !option.move.isDraw; });
    const bool isAboutSquare = !verdict.decision.move.isDraw && placement != verdict.ranking.end()
                               && 2 * placement->loss <= verdict.loss;
    return isAboutSquare ? placement->move : verdict.best.move;
}

} // namespace

Fault faultOf(const Verdict &verdict)
{
    using Kind = Fault::Kind;
    const auto &[view, move] = verdict.decision;
    Fault fault{{}, verdict.best};
    if (verdict.grade() <= Grade::Good)
        return fault;

    if (const Move instead = betterMoveIn(verdict); instead != verdict.best.move)
        fault.advice = {instead};
    const std::vector<Reason> played = effectsOf(view.position, move);
    const std::vector<Reason> better = effectsOf(view.position, fault.advice.move);
    const Difference harm = biggestDifference(played, better, false);
    const Difference gain = biggestDifference(better, played, true);
    const auto isPlain = [&](const Difference &difference) {
        return difference.reason && difference.reason->isOnTile()
               && 3 * onePoint * difference.points >= verdict.loss;
    };
    const bool shouldDraw = fault.advice.move.isDraw;

    if (move.isDraw)
        return {Kind::DrawsTooOften,
                {verdict.best.move, gain.reason, drawOddsOf(view, verdict.best.move)},
                isPlain(gain)};
    if (harm.reason
        && (shouldDraw ? 2 * onePoint * harm.points >= verdict.loss : harm.points >= gain.points)) {
        // A square that is itself a mistake is not shown as the answer.
        if (gradeOf(verdict.lossOf(fault.advice.move).value_or(0)) > Grade::Good)
            fault.advice = verdict.best;
        fault.advice.reason = harm.reason;
        return {kindOfHarm(*harm.reason), fault.advice, isPlain(harm)};
    }
    if (shouldDraw) {
        // Points given to a rival are the fault, even if the network expected them.
        for (const Reason &effect : played) {
            if (!effect.isOwnLine && !effect.helps
                && onePoint * effect.line.after.points() >= verdict.loss) {
                fault.advice.reason = effect;
                return {Kind::HelpsRivals, fault.advice, true};
            }
        }
        const std::optional<DrawOdds> &odds = verdict.best.odds;
        return {Kind::DrawsTooRarely, fault.advice,
                odds && odds->point() == DrawOdds::Point::MostDoBetter};
    }
    fault.advice.reason = gain.reason;
    if (gain.reason)
        fault.kind = gain.reason->isOwnLine ? Kind::ForgetsOwnLines : Kind::LeavesRivalsAlone;
    fault.isPlain = isPlain(gain);
    return fault;
}

Advice adviceOf(const Verdict &verdict)
{
    const auto &[view, move] = verdict.decision;
    return verdict.grade() <= Grade::Good ? verdict.adviceOn(view, move) : faultOf(verdict).advice;
}

bool missTheSameChance(const Verdict &one, const Verdict &other)
{
    const Advice first = adviceOf(one);
    const Advice second = adviceOf(other);
    if (first.move.isDraw || second.move.isDraw)
        return false;
    return first.move.square == second.move.square
           || (first.reason && second.reason && first.reason->helps && second.reason->helps
               && first.reason->line.station == second.reason->line.station);
}

SquareGrades squareGradesOf(const Verdict &verdict)
{
    const SeatView &view = verdict.decision.view;
    const auto leadAfter = [&](const Move &move) {
        Position after = view.position;
        after.play(move);
        return winningLead(BoardNetwork::trained().scores(after), after, view.position.turn());
    };
    SquareGrades grades{};
    const auto note = [&grades](Square square, Worth loss) {
        grades[square] = std::min(grades[square].value_or(Grade::Blunder), gradeOf(loss));
    };

    // The ranked placements give an estimate of the lead that a best move would show.
    Worth faultless = 0;
    int ranked = 0;
    for (const auto &[move, loss] : verdict.ranking) {
        if (!move.isDraw) {
            note(move.square, loss);
            faultless += leadAfter(move) + loss;
            ++ranked;
        }
    }
    if (ranked == 0)
        return grades;
    const SquareGrades searched = grades;
    for (const RatedMove &other : ratedPlacements(view, Appraisal(view))) {
        if (!searched[other.move.square])
            note(other.move.square,
                 std::max(gradeBounds[0], faultless / ranked - leadAfter(other.move)));
    }
    return grades;
}

} // namespace metro
