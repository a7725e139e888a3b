#include "core/analysis/habit.h"

namespace metro {

namespace {

/// Errors even out over hundreds of moves, so each gets only a quick look.
constexpr JudgingBudget quickLook{.candidates = 3, .rollouts = 1};
constexpr int fewestTimes = 3;
constexpr int examplesChecked = 5;
constexpr std::size_t mostToPractise = 3;
constexpr int mistakesChecked = 8;
/// Other imagined games than the review's, and a finer result.
constexpr JudgingBudget secondOpinion{.precision = onePoint / 3, .seed = 2};

struct Lapse {
    int game = 0;
    int move = 0;
    Decision decision;
    std::optional<Fault::Kind> kind{};
    Worth loss = 0;
    bool isPlain = false;
};

/// Whether a guess would seldom find a good move.
bool hasFewAnswers(const Verdict &verdict)
{
    int good = 0;
    int legal = 0;
    for (const std::optional<Grade> &grade : squareGradesOf(verdict)) {
        legal += grade ? 1 : 0;
        good += grade && *grade <= Grade::Good ? 1 : 0;
    }
    return 3 * good <= legal;
}

std::vector<Lapse> lapsesIn(std::span<const PastGame> games, const Effort &effort)
{
    std::vector<Lapse> lapses;
    for (int game = 0; game < std::ssize(games); ++game) {
        // These are the player's own tiles, so none need be hidden.
        GameState state = games[game].start;
        for (int index = 0; const Move &move : games[game].moves) {
            if (state.position().turn() == games[game].seat && !state.position().isOver())
                lapses.push_back({game, index, {state.moverView(), move}});
            state.play(move);
            ++index;
        }
    }
    parallelFor(static_cast<int>(lapses.size()), effort, [&](int index) {
        const Verdict verdict = verdictOn(lapses[index].decision, quickLook);
        const Fault fault = faultOf(verdict);
        lapses[index].kind = fault.kind;
        lapses[index].isPlain = fault.isPlain;
        lapses[index].loss = verdict.loss;
    });
    std::erase_if(lapses, [](const Lapse &lapse) { return !lapse.kind; });
    std::ranges::stable_sort(lapses, std::greater(), &Lapse::loss);
    return lapses;
}

std::vector<Lapse> plainLapsesIn(const PastGame &game, std::size_t most, const Effort &effort)
{
    std::vector<Lapse> lapses = lapsesIn({&game, 1}, effort);
    std::erase_if(lapses, [](const Lapse &lapse) { return !lapse.isPlain; });
    lapses.resize(std::min(lapses.size(), most));
    return lapses;
}

} // namespace

std::optional<Habit> worstLapse(const PastGame &game, const Effort &effort)
{
    std::optional<Habit> worst;
    for (const Lapse &lapse : plainLapsesIn(game, examplesChecked, effort)) {
        if (effort.cancelled())
            break;
        // The review that shows the move must agree.
        const Verdict verdict = verdictOn(lapse.decision);
        const Fault fault = faultOf(verdict);
        if (fault.isPlain && fault.kind && (!worst || verdict.loss > worst->costPerGame))
            worst = Habit{*fault.kind, 1, verdict.loss, 0, lapse.move, verdict};
    }
    return worst;
}

std::vector<int> clearMistakes(const PastGame &game, const Effort &effort)
{
    std::vector<int> moves;
    std::vector<Verdict> chosen;
    bool hasDraw = false;
    for (const Lapse &lapse : plainLapsesIn(game, mistakesChecked, effort)) {
        if (moves.size() == mostToPractise || effort.cancelled())
            break;
        const Verdict verdict = verdictOn(lapse.decision);
        // Practice would teach nothing if the answer were always to draw, or twice the same.
        const bool drawSolves = std::ranges::any_of(verdict.ranking, [](const Option &option) {
            return option.move.isDraw && gradeOf(option.loss) <= Grade::Good;
        });
        const bool isRepeat = std::ranges::any_of(
            chosen, [&](const Verdict &earlier) { return missTheSameChance(earlier, verdict); });
        if (verdict.grade() < Grade::Mistake || (drawSolves && hasDraw) || isRepeat
            || !faultOf(verdict).isPlain || !hasFewAnswers(verdict)
            || verdictOn(lapse.decision, secondOpinion).grade() < Grade::Mistake)
            continue;
        moves.push_back(lapse.move);
        chosen.push_back(verdict);
        hasDraw = hasDraw || drawSolves;
    }
    return moves;
}

std::optional<Habit> costliestHabit(std::span<const PastGame> games, const Effort &effort)
{
    std::vector<Lapse> lapses = lapsesIn(games, effort);
    std::array<Worth, Fault::kindCount> costs{};
    for (const Lapse &lapse : lapses) {
        if (lapse.kind && std::ranges::count(lapses, lapse.kind, &Lapse::kind) >= fewestTimes)
            costs[static_cast<int>(*lapse.kind)] += lapse.loss;
    }
    const auto *costliest = std::ranges::max_element(costs);
    const auto kind = static_cast<Fault::Kind>(costliest - costs.data());
    if (*costliest == 0 || effort.cancelled())
        return std::nullopt;

    // The full review searches deeper than the quick look, so the example must show the habit there
    // too.
    std::erase_if(lapses, [kind](const Lapse &lapse) { return lapse.kind != kind; });
    const int times = static_cast<int>(lapses.size());
    for (const Lapse &lapse : std::span(lapses).first(std::min(times, examplesChecked))) {
        const Verdict verdict = verdictOn(lapse.decision);
        if (faultOf(verdict).kind == kind)
            return Habit{kind,       times,      *costliest / static_cast<int>(games.size()),
                         lapse.game, lapse.move, verdict};
    }
    return std::nullopt;
}

} // namespace metro
