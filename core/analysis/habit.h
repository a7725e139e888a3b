#pragma once

#include "core/analysis/fault.h"
#include "core/rules/game_state.h"

namespace metro {

/// One of a person's games, finished or not.
struct PastGame {
    GameState start;
    std::vector<Move> moves;
    Seat seat = 0;
};

struct Habit {
    Fault::Kind kind = Fault::Kind::CashesInEarly;
    int times = 0;
    /// The lead that it gave away in a game, on average.
    Worth costPerGame = 0;
    /// The example: an index into the games, and one into that game's moves.
    int game = 0;
    int move = 0;
    /// What the review of that game says of that move.
    Verdict example;
};

/// The costliest plain fault of one game, as a habit that came up once.
std::optional<Habit> worstLapse(const PastGame &game, const Effort &effort = {});

/// Indexes of up to three moves of a finished game that are worth practising, the costliest first.
/// Each is a plain mistake by two separate searches, and few moves there are good.
std::vector<int> clearMistakes(const PastGame &game, const Effort &effort = {});

/// Nothing unless some fault has come up three times. It searches every game.
std::optional<Habit> costliestHabit(std::span<const PastGame> games, const Effort &effort = {});

} // namespace metro
