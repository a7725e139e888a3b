#pragma once

#include "core/analysis/chance.h"
#include "core/analysis/judge.h"
#include "core/analysis/odds.h"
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
};

Verdict verdictOn(const Decision &decision, const JudgingBudget &budget = {});

struct Review {
    std::vector<Verdict> verdicts;
    /// Each team's odds before each move, and then after the last.
    std::vector<Chances> odds;
    /// What those odds take the players for.
    Strengths strengths{};
    /// What each seat's tiles were worth on arrival, beyond an average tile.
    SeatWorths luck{};

    Worth totalLoss(Seat seat) const;
    /// The table after the last move. There must be one.
    Position end() const;
};

/// The moves correct what is @p known of the players. @p onVerdict is called once for each
/// decision, from any thread.
Review reviewGame(const std::vector<Decision> &decisions, const Effort &effort,
                  const Strengths &known = {}, const std::function<void()> &onVerdict = {});

} // namespace metro
