#include "core/analysis/habit.h"

namespace metro {

namespace {

/// Errors even out over hundreds of moves, so each gets only a quick look.
constexpr JudgingBudget quickLook{.candidates = 3, .rollouts = 1};
constexpr int fewestTimes = 3;
constexpr int examplesChecked = 5;
/// An effect explains a move only if it changes a line's worth by at least this many points.
constexpr int tellingChange = 2;

struct Lapse {
    int game = 0;
    int move = 0;
    Decision decision;
    std::optional<Habit::Kind> kind{};
    Worth loss = 0;
};

std::optional<Reason> biggestEffect(const std::vector<Reason> &effects, bool helps)
{
    const auto effect = std::ranges::find_if(effects, [helps](const Reason &each) {
        return each.helps == helps && std::abs(each.worthAfter - each.worthBefore) >= tellingChange;
    });
    return effect == effects.end() ? std::nullopt : std::optional(*effect);
}

std::vector<Lapse> lapsesIn(std::span<const PastGame> games, const Effort &effort)
{
    std::vector<Lapse> lapses;
    for (int game = 0; game < std::ssize(games); ++game) {
        const std::vector<Decision> decisions = decisionsOf(games[game].start, games[game].moves);
        for (int move = 0; move < std::ssize(decisions); ++move) {
            if (decisions[move].view.position.turn() == games[game].seat)
                lapses.push_back({game, move, decisions[move]});
        }
    }
    parallelFor(static_cast<int>(lapses.size()), effort, [&](int index) {
        const Verdict verdict = verdictOn(lapses[index].decision, quickLook);
        lapses[index].kind = habitShownBy(verdict);
        lapses[index].loss = verdict.loss;
    });
    std::erase_if(lapses, [](const Lapse &lapse) { return !lapse.kind; });
    std::ranges::stable_sort(lapses, std::greater(), &Lapse::loss);
    return lapses;
}

} // namespace

std::optional<Habit::Kind> habitShownBy(const Verdict &verdict)
{
    using Kind = Habit::Kind;
    if (verdict.grade() <= Grade::Good)
        return std::nullopt;
    if (verdict.decision.move.isDraw)
        return Kind::DrawsTooOften;
    const std::optional<Reason> harm = biggestEffect(verdict.played().effects, false);
    const bool wasTheHarm =
        harm && 2 * onePoint * std::abs(harm->worthAfter - harm->worthBefore) >= verdict.loss;
    if (wasTheHarm && !harm->isOwnLine)
        return Kind::HelpsRivals;
    if (wasTheHarm && harm->line.after.isFinished())
        return Kind::CashesInEarly;
    if (verdict.best.move.isDraw)
        return Kind::DrawsTooRarely;
    if (const std::optional<Reason> missed = biggestEffect(verdict.best.effects, true))
        return missed->isOwnLine ? Kind::ForgetsOwnLines : Kind::LeavesRivalsAlone;
    return std::nullopt;
}

std::optional<Habit> worstLapse(const PastGame &game, const Effort &effort)
{
    const std::vector<Lapse> lapses = lapsesIn({&game, 1}, effort);
    for (int index = 0;
         index < std::min<int>(std::ssize(lapses), examplesChecked) && !effort.cancelled();
         ++index) {
        // The review that shows the move must agree.
        const Verdict verdict = verdictOn(lapses[index].decision);
        if (const std::optional<Habit::Kind> kind = habitShownBy(verdict))
            return Habit{*kind, 1, verdict.loss, 0, lapses[index].move, verdict};
    }
    return std::nullopt;
}

std::optional<Habit> costliestHabit(std::span<const PastGame> games, const Effort &effort)
{
    std::vector<Lapse> lapses = lapsesIn(games, effort);
    std::array<Worth, Habit::kindCount> costs{};
    for (const Lapse &lapse : lapses) {
        if (lapse.kind && std::ranges::count(lapses, lapse.kind, &Lapse::kind) >= fewestTimes)
            costs[static_cast<int>(*lapse.kind)] += lapse.loss;
    }
    const auto *costliest = std::ranges::max_element(costs);
    const auto kind = static_cast<Habit::Kind>(costliest - costs.data());
    if (*costliest == 0 || effort.cancelled())
        return std::nullopt;

    // The full review searches deeper than the quick look, so the example must show the habit there
    // too.
    std::erase_if(lapses, [kind](const Lapse &lapse) { return lapse.kind != kind; });
    const int times = static_cast<int>(lapses.size());
    for (const Lapse &lapse : std::span(lapses).first(std::min(times, examplesChecked))) {
        const Verdict verdict = verdictOn(lapse.decision);
        if (habitShownBy(verdict) == kind)
            return Habit{kind,       times,      *costliest / static_cast<int>(games.size()),
                         lapse.game, lapse.move, verdict};
    }
    return std::nullopt;
}

} // namespace metro
