#pragma once

#include "core/analysis/chance.h"
#include "core/analysis/judge.h"
#include "core/analysis/reason.h"
#include "core/engine/parallel.h"

#include <span>
#include <string_view>

namespace metro {

class GameState;

/// The word used in JSON.
std::string_view keyOf(Grade grade);

/// A move, and what its player knew.
struct Decision {
    SeatView view;
    Move move;
};

/// The decisions of a game until it is decided. If it is still open, tiles that have stayed in a
/// hand are left out of the views, so that no verdict can betray them.
std::vector<Decision> decisionsOf(GameState start, std::span<const Move> moves);

struct Verdict : Judgement {
    Decision decision;
    Advice best;

    Seat seat() const { return decision.view.position.turn(); }
    Team team() const { return decision.view.position.seating().teamOf(seat()); }
    /// As people count moves: by tile, from 1. A draw shares the number of its placement.
    int number() const { return decision.view.position.tilesLaid() + 1; }
    Grade grade() const { return gradeOf(loss); }
    /// The move that was played, with all its effects if it was the best, and else its faults.
    Advice played() const;
};

Verdict verdictOn(const Decision &decision, const JudgingBudget &budget = {});

struct Review {
    std::vector<Verdict> verdicts;
    /// The chances before each move, judged on what the mover knew, and then those after the last
    /// move.
    std::vector<Chances> chances;
    /// What each seat's tiles were worth on arrival, beyond an average tile.
    SeatWorths luck{};

    Worth totalLoss(Seat seat) const;
    /// Indexes of the verdicts on @p seat that are worse than good, costliest first.
    std::vector<int> errorsOf(Seat seat) const;
};

/// @p onVerdict is called once for each decision, from any thread.
Review reviewGame(const std::vector<Decision> &decisions, const Effort &effort,
                  const std::function<void()> &onVerdict = {});

} // namespace metro
