#pragma once

#include "core/analysis/standing.h"
#include "core/analysis/strength.h"
#include "core/game/saved_game.h"
#include "core/progress/origin.h"

#include <numeric>
#include <vector>

namespace metro {

/// All that the rating needs to know of a duel that has ended.
struct RatedGame {
    Level opponent = Level::Stop1;
    /// A result that has scores but no moves needs only the lead.
    Standing standing{};
    Rated rated = Rated::Fully;
    bool hasVariants = false;
    /// How it stood just before the first help or change of seats, if known. A game that was being
    /// lost then counts so, however it ended.
    std::optional<Standing> beforeHelp{};

    bool operator==(const RatedGame &) const = default;
};

/// Nothing unless @p game is a duel that counts. It came to its end at @p standing, and a
/// resignation there is a loss by at least a point.
std::optional<RatedGame> ratedGameOf(const SavedGame &game, const Origin &origin,
                                     const Standing &standing);

/// The leads that earn one, two and three stars.
inline constexpr std::array<int, 3> leadsForStars{1, 10, 25};

struct Rating {
    /// What one duel did.
    struct Step {
        bool counted = false;
        /// The rating after it.
        int elo = 0;
        int stars = 0;

        bool operator==(const Step &) const = default;
    };

    /// Until so many games have counted, the figure can be far off.
    static constexpr int gamesToSettle = 5;
    bool isProvisional() const { return games < gamesToSettle; }
    int starCount() const { return std::accumulate(stars.begin(), stars.end(), 0); }

    /// The games that counted.
    int games = 0;
    /// On the scale of eloOf().
    int elo = 0;
    /// Half the width of its 95% interval.
    int margin = 0;
    /// The stop to play next.
    Level opponent = Level::Stop1;
    /// One for each game given, counted or not. It is empty in a rating from the library.
    std::vector<Step> history{};
    /// By stopNumber() - 1, for the best win.
    std::array<int, stopCount> stars{};

    bool operator==(const Rating &) const = default;
};

/// The lead by which somebody rated @p elo usually ends a duel against @p opponent.
int expectedLead(int elo, Level opponent);

/// Rates a person from their @p games, oldest first.
Rating ratingOf(std::span<const RatedGame> games);

} // namespace metro
