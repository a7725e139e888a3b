#pragma once

#include "core/analysis/reason.h"
#include "core/engine/appraisal.h"
#include "core/engine/parallel.h"

namespace metro {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// The least loss of each grade from Good on. The reasons are in docs/computer.md.
inline constexpr std::array<Worth, 4> gradeBounds{onePoint / 2, 2 * onePoint, 4 * onePoint,
                                                  8 * onePoint};
Grade gradeOf(Worth loss);

/// How much work judgeMove() does. It is never a time, so a verdict is the same on every machine.
struct JudgingBudget {
    /// How many placements are played out: the best at first sight. The judged move and a draw are
    /// tried as well.
    int candidates = 6;
    /// No new round starts after about this many imagined games. The first is always played.
    int rollouts = 2000;
    /// The search goes on until the loss is this many tenths of a standard error above or below the
    /// least loss of a mistake.
    int certainty = 25;
    /// The search also goes on until the loss's standard error is below this. A large loss is
    /// allowed a proportionally larger error.
    Worth precision = onePoint / 2;
    std::uint64_t seed = 1;
};

struct Option {
    Move move;
    /// Expected lead given away by not playing the best move.
    Worth loss = 0;

    bool operator==(const Option &) const = default;
};

struct Judgement {
    /// The best move, then the others that were tried, by rising loss. The judged one is among
    /// them.
    std::vector<Option> ranking;
    /// The loss of the judged move.
    Worth loss = 0;
    /// The chance that the mover's team wins after the best move, with good play from there on.
    double chance = 0;

    /// The placement that loses least, if any was tried.
    std::optional<Move> bestPlacement() const;

    /// Nothing for a move that was not tried.
    std::optional<Worth> lossOf(const Move &move) const;

    /// Explains one of the ranked moves with no further search.
    Advice adviceOn(const SeatView &view, const Move &move) const;
};

/// Tries a legal @p move and its best rivals on the same imagined games.
Judgement judgeMove(const SeatView &view, const Move &move, const JudgingBudget &budget = {});

/// The best move that a deep search finds, unless judgeMove() would find fault with it.
Move hintedMove(const SeatView &view, const Effort &effort = {});

} // namespace metro
