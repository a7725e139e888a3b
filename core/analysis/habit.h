#pragma once

#include "core/analysis/review.h"
#include "core/rules/game_state.h"

namespace metro {

/// One of a person's games, finished or not.
struct PastGame {
    GameState start;
    std::vector<Move> moves;
    Seat seat = 0;
};

struct Habit {
    enum class Kind : std::uint8_t {
        CashesInEarly,
        HelpsRivals,
        DrawsTooOften,
        DrawsTooRarely,
        LeavesRivalsAlone,
        ForgetsOwnLines,
    };
    static constexpr int kindCount = static_cast<int>(Kind::ForgetsOwnLines) + 1;

    Kind kind = Kind::CashesInEarly;
    int times = 0;
    /// The lead that it gave away in a game, on average.
    Worth costPerGame = 0;
    /// The example: an index into the games, and one into that game's moves.
    int game = 0;
    int move = 0;
    /// What the review of that game says of that move.
    Verdict example;
};

/// The habit that a move shows, if it was worse than good and for a reason that can be named.
std::optional<Habit::Kind> habitShownBy(const Verdict &verdict);

/// The costliest move of one game whose fault has a name, as a habit that came up once.
std::optional<Habit> worstLapse(const PastGame &game, const Effort &effort = {});

/// Nothing unless some fault has come up three times. It searches every game.
std::optional<Habit> costliestHabit(std::span<const PastGame> games, const Effort &effort = {});

} // namespace metro
