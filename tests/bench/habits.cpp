#include "tests/bench/habits.h"

#include "core/engine/appraisal.h"
#include "core/engine/board_network.h"
#include "core/engine/candidates.h"
#include "core/rules/game_state.h"
#include "core/rules/route.h"

namespace metro {

namespace {

bool isSacrifice(const SeatView &view, const Move &move)
{
    const auto leadAfter = [&](const Move &placement) {
        Position after = view.position;
        after.play(placement);
        return winningLead(BoardNetwork::trained().scores(after), after, view.position.turn());
    };
    const Worth lead = leadAfter(move);
    bool found = false;
    view.forEachPlacement(
        [&](const Move &other) { found = found || leadAfter(other) >= lead + onePoint; });
    return found;
}

/// Adds @p share for each thing that @p move does.
void notePlacement(Habits &habits, const SeatView &view, const Move &move, double share)
{
    bool touchesOwn = false;
    bool touchesRival = false;
    for (const LineChange &change : lineChanges(view.position, move)) {
        const bool isOwn = change.owner == view.position.turn();
        (isOwn ? touchesOwn : touchesRival) = true;
        if (change.after.end == LineEnd::AtStation && change.after.length <= 6)
            (isOwn ? habits.ownLinesCut : habits.rivalLinesCut) += share;
        if (change.station == longestRunningLine(view.position) && !change.after.isFinished())
            habits.tilesOnLongestLine += share;
        habits.centreArrivals += isOwn && change.after.end == LineEnd::AtCentre ? share : 0;
    }
    habits.tilesOnRivalLines += touchesRival && !touchesOwn ? share : 0;

    const Appraisal appraisal(view);
    const Worth gain = appraisal.gain(move);
    Worth best = gain;
    view.forEachPlacement([&](const Move &other) { best = std::max(best, appraisal.gain(other)); });
    habits.losses[(best - gain > onePoint ? 1 : 0) + (best - gain > 10 * onePoint ? 1 : 0)] +=
        share;
    habits.howlers += gain <= -10 * onePoint && best >= 0 ? share : 0;
}

} // namespace

std::array<Habits, 2> habitsOf(const MoveChooser &player, const MoveChooser &rival, int games,
                               std::uint64_t seed, bool withSacrifices)
{
    std::array<Habits, 2> habits{};
    const double share = 1.0 / games;
    const auto noteGame = [&](const PlayedGame &game) {
        GameState state(minPlayers, {}, game.deck);
        for (const Move &move : game.moves) {
            Habits &mover = habits[game.entrants[state.position().turn()]];
            if (move.isDraw) {
                mover.draws += share;
            } else {
                notePlacement(mover, state.moverView(), move, share);
                mover.sacrifices +=
                    withSacrifices && isSacrifice(state.moverView(), move) ? share : 0;
            }
            state.play(move);
        }
        return true;
    };
    const auto results = playMatch({{player, rival}, {}, games, seed, coreCount()}, noteGame);
    for (int entrant = 0; entrant < minPlayers; ++entrant)
        habits[entrant].winPercent = 100 * results[entrant].winRate.mean;
    return habits;
}

StyleStatistic statisticOf(Style style)
{
    switch (style) {
    case Style::CashesIn: return {"short own lines ended", &Habits::ownLinesCut};
    case Style::MindsOwnLines:
        return {"tiles on rival lines alone", &Habits::tilesOnRivalLines, -1};
    case Style::Gambles: return {"draws", &Habits::draws};
    case Style::RacesForCentre: return {"lines led to the centre", &Habits::centreArrivals};
    case Style::NeverDraws: return {"draws", &Habits::draws, -1};
    case Style::LongLines: return {"tiles on its longest line", &Habits::tilesOnLongestLine};
    case Style::Spoils: return {"short rival lines ended", &Habits::rivalLinesCut};
    case Style::LooksAhead: return {"sacrifices", &Habits::sacrifices};
    case Style::Plain: break;
    }
    return {"wins", &Habits::winPercent};
}

} // namespace metro
