#include "core/engine/best_move.h"

#include "core/engine/search.h"

namespace metro {

namespace {

/// The first round only weeds out poor moves, so before lateTile its games are at most this deep.
constexpr int firstRoundDepth = 2;
constexpr int lateTile = 48;
/// At most this many moves survive the first round.
constexpr std::size_t finalists = 5;
/// Fewer games than this say too little to drop a move.
constexpr int fewestGames = 24;
/// From this tile on, a deep search does more work, because games are then quicker to imagine and
/// one tile can swing many points.
constexpr int middleTile = 24;

} // namespace

Move bestMove(const SeatView &view, const SearchPlan &plan, const Taste &taste, std::uint64_t seed,
              const Effort &effort)
{
    Search search(view, plan, Aim::Win, seed, taste);
    // Late games are cheaper to imagine, and more hangs on them.
    const int tilesLaid = view.position.tilesLaid();
    const bool takesCare = plan.playOut.depth > firstRoundDepth && tilesLaid >= middleTile;
    const int budget = plan.games * (takesCare ? 90 : 45) / (tileCount + 15 - tilesLaid);
    const PlayOut quick{std::min(firstRoundDepth, plan.playOut.depth), 1};
    const PlayOut thorough{plan.playOut.depth, plan.playOut.choices + (takesCare ? 1 : 0)};
    const int usualRound = std::max((takesCare ? 2 : 1) * fewestGames, tileCount - 1 - tilesLaid);
    for (int spent = 0; search.running().size() > 1 && spent < budget && !search.isComplete()
                        && !effort.cancelled();) {
        const bool isQuick = spent == 0 && tilesLaid < lateTile;
        const int games =
            std::min(usualRound, 1 + budget / static_cast<int>(search.running().size()));
        spent += search.playRound(games, isQuick ? quick : thorough, effort);
        // As the budget runs out, a smaller gap to the best move is enough to drop a move.
        const int tenths = isQuick ? 25 : 20 - 14 * std::min(spent, budget) / budget;
        search.dropBehind(tenths + (takesCare ? 5 : 0), finalists);
    }
    return search.running().front()->move;
}

} // namespace metro
