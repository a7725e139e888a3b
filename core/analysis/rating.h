#pragma once

#include "core/analysis/standing.h"
#include "core/rules/rules.h"

#include <vector>

namespace metro {

/// One game of one person, finished or left as it stands.
struct RatedGame {
    /// Nothing if it was no duel against a computer. Its deal then still counts as seen.
    std::optional<Level> opponent{};
    /// A result that has scores but no moves needs only the lead.
    Standing standing{};
    /// From identityOf(), or 0 if unknown.
    std::uint64_t deal = 0;
    Rules rules{};
    bool helped = false;
    bool seatsChanged = false;
    /// How it stood just before the first help or change of seats, if known. A game that was being
    /// lost then counts so, however it ended.
    std::optional<Standing> beforeHelp{};
};

/// The leads that earn one, two and three stars.
inline constexpr std::array leadsForStars{1, 10, 25};

struct Rating {
    struct Step {
        bool counted = false;
        int elo = 0;
    };

    /// The games that counted.
    int games = 0;
    /// On the scale of eloOf().
    int elo = 0;
    /// Half the width of its 95% interval.
    int margin = 0;
    /// The stop to play next.
    Level opponent = Level::Stop1;
    /// One for each game given, counted or not.
    std::vector<Step> history;
    /// By stopNumber() - 1, for the best win.
    std::array<int, stopCount> stars{};
};

/// Rates a person from their @p games, oldest first and each once: one that is taken up again
/// replaces its earlier entry.
///
/// A game with help, with changed seats or on a deal that came before counts only if it was lost,
/// and then can't raise the rating. With help alone it still steers Rating::opponent. An open game
/// counts by how far it got, earns no star, and raises the rating only by a lead in its second
/// half.
Rating ratingOf(std::span<const RatedGame> games);

} // namespace metro
