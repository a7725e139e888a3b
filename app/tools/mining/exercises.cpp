#include "app/tools/mining/mined_game.h"
#include "app/tools/mining/tasks.h"
#include "core/analysis/fault.h"
#include "core/engine/candidates.h"

#include <iostream>
#include <map>

namespace metro::mining {

namespace {

/// Every other move must lose this much, so that the answer is the lesson's own.
constexpr Worth clearMargin = 3 * onePoint;
/// What falling for the temptation must cost.
constexpr Worth priceOfTemptation = 4 * onePoint;

using ChangeTest = bool (*)(const LineChange &);

bool finishesOwn(const LineChange &line)
{
    return line.owner == 0 && line.after.end == LineEnd::AtStation && line.after.length >= 5;
}

bool takesOwnToCentre(const LineChange &line)
{
    return line.owner == 0 && line.after.end == LineEnd::AtCentre;
}

bool lengthensOwn(const LineChange &line)
{
    return line.owner == 0 && !line.after.isFinished() && line.before.length > 0 && line.gain() > 1;
}

/// A position of seat 0, with the verdict on its best move.
struct Study {
    bool does(const Move &move, ChangeTest test) const
    {
        return !move.isDraw && std::ranges::any_of(lineChanges(view.position, move), test);
    }

    /// Whether every placement that passes @p test is costly, and one of them for this @p kind of
    /// fault.
    bool tempts(ChangeTest test, Fault::Kind kind) const
    {
        int temptations = 0;
        for (const Move &move : view.legalMoves()) {
            if (!does(move, test))
                continue;
            const Verdict tried = verdictOn({view, move});
            if (tried.loss < priceOfTemptation)
                return false;
            temptations += faultOf(tried).kind == kind ? 1 : 0;
        }
        return temptations > 0;
    }

    /// Whether the best move's reason is a large change of a line that runs over its tile.
    bool isFor(ChangeTest test) const
    {
        const std::optional<Reason> &reason = verdict.best.reason;
        return reason && reason->isOnTile() && reason->change() >= 3 && test(reason->line);
    }

    SeatView view;
    Verdict verdict;
};

bool leavesRim(const Study &study)
{
    const auto waitsInside = [](const LineChange &line) {
        return !outerRing.contains(line.waitsAt);
    };
    const auto staysOnRim = [](const LineChange &line) {
        return lengthensOwn(line) && outerRing.contains(line.waitsAt);
    };
    const Move &best = study.verdict.best.move;
    return study.isFor(lengthensOwn) && outerRing.contains(best.square)
           && std::ranges::any_of(lineChanges(study.view.position, best),
                                  [&](const LineChange &line) {
                                      return study.verdict.best.lines().contains(line.station)
                                             && waitsInside(line);
                                  })
           && std::ranges::any_of(study.view.legalMoves(), [&](const Move &move) {
                  return move != best && study.does(move, staysOnRim);
              });
}

bool shows(const Study &study, std::string_view goal)
{
    const Advice &best = study.verdict.best;
    const int laid = study.view.position.tilesLaid();
    if (goal == "countTiles") {
        // The move that gains most at once is the wrong one.
        const auto gainOf = [&](const Option &option) {
            const Balance balance = balanceOf(study.view.position, option.move);
            return balance.gives.points - balance.takes.points;
        };
        const std::vector<Option> &ranking = study.verdict.ranking;
        return laid == tileCount - 2 && ranking[1].loss >= priceOfTemptation
               && gainOf(ranking[1]) > gainOf(ranking[0]);
    }
    if (laid > 44)
        return false;
    if (goal == "wait")
        return laid < 36 && best.reason && study.tempts(finishesOwn, Fault::Kind::CashesInEarly);
    if (goal == "finish")
        return study.isFor(finishesOwn);
    if (goal == "leaveRim")
        return laid < 30 && leavesRim(study);
    if (goal == "spoil")
        return laid < 30 && study.isFor([](const LineChange &line) {
            return line.owner == 1 && line.after.end == LineEnd::AtStation;
        });
    if (goal == "avoidGift")
        return best.reason && study.tempts(lengthensOwn, Fault::Kind::HelpsRivals);
    if (goal == "drawPoorTile")
        return laid < 34 && best.odds
               && 4 * best.odds->betterCount() > 3 * best.odds->unseenCount();
    if (goal == "keepGoodTile")
        return laid < 30 && study.isFor(lengthensOwn)
               && verdictOn({study.view, Move::draw()}).loss >= priceOfTemptation;
    if (goal == "skipCentre")
        return laid < 40 && best.reason
               && study.tempts(takesOwnToCentre, Fault::Kind::CashesInEarly);
    return study.isFor(takesOwnToCentre) && best.reason && best.reason->line.after.length >= 10;
}

/// Nothing unless the best move stands clear.
std::optional<Study> studyOf(const SeatView &view, const JudgingBudget &budget)
{
    const Verdict verdict = verdictOn({view, candidateMoves(view, 1)[0]}, budget);
    const bool isClear = verdict.ranking.size() > 1 && verdict.ranking[1].loss >= clearMargin;
    return isClear ? std::optional(Study{view, verdict}) : std::nullopt;
}

/// Whether the review's own search and a wider one agree with a @p quick look.
bool isConfirmed(const Study &quick, std::string_view goal)
{
    return std::ranges::all_of(std::array<JudgingBudget, 2>{{{}, {.candidates = 12, .seed = 2}}},
                               [&](const JudgingBudget &budget) {
                                   const std::optional<Study> study = studyOf(quick.view, budget);
                                   return study
                                          && study->verdict.best.move == quick.verdict.best.move
                                          && shows(*study, goal);
                               });
}

} // namespace

void mineExercises(std::ostream &out, std::uint64_t seed)
{
    // The answers within a lesson differ, or the first would give the others away.
    const std::vector<std::pair<const char *, std::array<const char *, 3>>> lessons{
        {"finishing", {"wait", "finish", "wait"}},
        {"edge", {"leaveRim", "leaveRim", "leaveRim"}},
        {"rivals", {"spoil", "avoidGift", "spoil"}},
        {"drawing", {"drawPoorTile", "keepGoodTile", "drawPoorTile"}},
        {"centre", {"skipCentre", "takeCentre", "skipCentre"}},
        {"counting", {"countTiles", "countTiles", "countTiles"}}};
    const int wanted = 3 * static_cast<int>(lessons.size());
    std::map<int, std::string> found;
    for (Random random(seed); std::ssize(found) < wanted;) {
        const MinedGame game(random.below(1'000'000'000));
        const std::size_t before = found.size();
        // Seat 0 moves when the number of tiles is even. A game gives one position at most.
        for (int laid = 10; laid < tileCount && found.size() == before;
             laid += laid == 44 ? 14 : 2) {
            const SeatView view = game.stateAt(laid).moverView();
            const std::optional<Study> study =
                view.position.isOver() ? std::nullopt
                                       : studyOf(view, {.candidates = 3, .rollouts = 1});
            for (int place = 0; study && place < wanted && found.size() == before; ++place) {
                const auto &[name, goals] = lessons[place / 3];
                if (found.contains(place) || !shows(*study, goals[place % 3])
                    || !isConfirmed(*study, goals[place % 3]))
                    continue;
                std::clog << name << ' ' << place % 3 + 1 << " is found\n";
                found[place] = std::string(R"({"id":")") + name + '-'
                               + std::to_string(place % 3 + 1) + R"(","lesson":)"
                               + std::to_string(place / 3 + 1) + R"(,"goal":")" + goals[place % 3]
                               + R"(","deal":)" + std::to_string(game.deal) + R"(,"moves":")"
                               + notationOf(game.movesUntil(laid)) + "\"}\n";
            }
        }
    }
    for (const auto &[place, line] : found)
        out << line;
}

} // namespace metro::mining
