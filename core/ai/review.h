#pragma once

#include "core/ai/appraisal.h"
#include "core/ai/parallel.h"
#include "core/ai/reason.h"

#include <span>

#include <string_view>

namespace metro {

class GameState;

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

Grade gradeOf(Worth loss);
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

struct Verdict {
    Decision decision;
    Advice best;
    /// Expected lead given away by not playing the best move.
    Worth loss = 0;

    Seat seat() const { return decision.view.position.turn(); }
    Grade grade() const { return gradeOf(loss); }
};

struct Review {
    std::vector<Verdict> verdicts;
    /// Before each move, and after the last.
    std::vector<SeatWorths> expectedScores;
    /// What each seat's tiles were worth on arrival, beyond an average tile.
    SeatWorths luck{};

    Worth totalLoss(Seat seat) const;
    /// Indexes of the verdicts on @p seat that are worse than good, costliest first.
    std::vector<int> errorsOf(Seat seat) const;
};

/// @p onVerdict is called once for each decision, from any thread.
Review reviewGame(const std::vector<Decision> &decisions, const Effort &effort,
                  const std::function<void()> &onVerdict = {});

/// How much worse @p move is than @p best; never negative.
Worth lossAgainst(const SeatView &view, const Move &move, const Move &best);

} // namespace metro
