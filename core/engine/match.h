#pragma once

#include "core/engine/computer.h"
#include "core/rules/deck.h"

namespace metro {

/// A way to play. Called from several threads at once.
using MoveChooser = std::function<Move(const SeatView &, Random &)>;

MoveChooser chooserOf(Level level);

struct MatchPlan {
    std::vector<MoveChooser> entrants;
    Rules rules;
    int games = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    /// Whether each deal comes with its fairOpening().
    bool isShort = false;
};

/// A mean, and half the width of its 95% interval.
struct Estimate {
    double mean = 0;
    double margin = 0;
};

struct EntrantResult {
    /// A shared win is split.
    double wins = 0;
    Estimate winRate;
    Estimate score;
};

struct PlayedGame {
    int number = 0;
    Deck deck{};
    std::vector<Move> opening;
    /// The entrant in each seat.
    std::array<int, maxPlayers> entrants{};
    std::vector<Move> moves;
};

/// Plays each deal once for every entrant, moving them round the seats. @p onGame is called after
/// each game, one call at a time, and stops the match by returning false.
std::vector<EntrantResult> playMatch(const MatchPlan &plan,
                                     const std::function<bool(const PlayedGame &)> &onGame = {});

} // namespace metro
