#include "core/analysis/head_start.h"
#include "core/engine/ladder.h"
#include "core/engine/opening.h"
#include "core/rules/game_state.h"
#include "tests/bench/trials.h"

#include <cmath>
#include <cstdio>

namespace metro {

namespace {

/// The end of one game of @p stops. The @p selfish are shown a table without teams.
Position playAtTable(const Seating &seating, const std::vector<int> &stops, int deal,
                     SeatSet selfish = {})
{
    const Deck deck = shuffledDeck(Random(benchmarkSeed, deal).next());
    GameState state(seating, {}, deck);
    GameState alone(seating.playerCount(), {}, deck);
    Random random(~benchmarkSeed, deal);
    while (!state.position().isOver()) {
        const Seat seat = state.position().turn();
        const Move move = chooseMove((selfish.contains(seat) ? alone : state).moverView(),
                                     stopAt(stops[seat]), random.next());
        state.play(move);
        alone.play(move);
    }
    return state.position();
}

/// A tie is half.
double shareAhead(int own, int other)
{
    return own == other ? 0.5 : static_cast<double>(own > other);
}

/// The mean of @p shareOf over the deals, in percent.
Estimate percentOver(int deals, const std::function<double(int)> &shareOf)
{
    std::vector<double> shares(deals);
    parallelFor(deals, {coreCount()}, [&](int deal) { shares[deal] = shareOf(deal); });
    double sum = 0;
    double squares = 0;
    for (const double share : shares) {
        sum += share;
        squares += share * share;
    }
    const double variance = (squares - sum * sum / deals) / (deals - 1);
    return {100 * sum / deals, 196 * std::sqrt(variance / deals)};
}

std::vector<double> deficitsAt(const std::vector<int> &stops)
{
    std::vector<int> elos(stops.size());
    std::ranges::transform(stops, elos.begin(), [](int stop) { return eloOf(stopAt(stop)); });
    return expectedDeficits(elos, static_cast<int>(stops.size()));
}

/// How often a seat of stop @p weaker ends ahead of one of @p stronger, with everybody moved round.
double weakerAhead(std::vector<int> stops, int weaker, int stronger, int deal, bool isHelped)
{
    const auto count = static_cast<int>(stops.size());
    double sum = 0;
    int pairs = 0;
    for (int round = 0; round < count; ++round) {
        std::rotate(stops.begin(), stops.begin() + 1, stops.end());
        const std::vector<double> deficits = deficitsAt(stops);
        Seating seating(count);
        for (Seat seat = 0; isHelped && seat < count; ++seat)
            seating.setHeadStart(seat, static_cast<int>(std::lround(deficits[seat])));
        const Position end = playAtTable(seating, stops, deal);
        for (const Seat one : seating.seats()) {
            for (const Seat other : seating.seats()) {
                if (stops[one] == weaker && stops[other] == stronger) {
                    sum += shareAhead(end.score(one), end.score(other));
                    ++pairs;
                }
            }
        }
    }
    return sum / pairs;
}

} // namespace

void printTeams()
{
    constexpr int deals = 500;
    Seating seating(4);
    seating.formTeams(2);
    for (const int stop : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}) {
        const Estimate wins = percentOver(deals, [&](int deal) {
            double sum = 0;
            for (const Team team : {0, 1}) {
                const Position end =
                    playAtTable(seating, std::vector(4, stop), deal, seating.membersOf(1 - team));
                sum += shareAhead(end.teamScore(team), end.teamScore(1 - team));
            }
            return sum / 2;
        });
        std::printf("stop%-2d as a team wins %4.1f ± %3.1f%% of %d games\n", stop, wins.mean,
                    wins.margin, 2 * deals);
    }
}

void printShortGames()
{
    constexpr int games = 1000;
    for (const int players : {2, 4}) {
        std::vector<GameState> starts(games, GameState(players, {}, shuffledDeck(0)));
        parallelFor(games, {coreCount()}, [&](int deal) {
            const Deck deck = shuffledDeck(Random(benchmarkSeed + 2, deal).next());
            starts[deal] = GameState(players, {}, deck);
            for (const Move &move : fairOpening(players, {}, deck))
                starts[deal].play(move);
        });
        for (const Level stop : {Level::Stop3, Level::Stop8, Level::Stop14}) {
            std::vector<GameState> ends = starts;
            parallelFor(games, {coreCount()}, [&](int deal) {
                while (!ends[deal].position().isOver())
                    ends[deal].play(chooseMove(ends[deal].moverView(), stop, deal));
            });
            std::printf("%d of %-6s in %d short games: the seats win", players, keyOf(stop).data(),
                        games);
            for (Seat seat = 0; seat < players; ++seat) {
                double wins = 0;
                for (const GameState &end : ends)
                    wins += end.position().winners().contains(seat)
                                ? 1.0 / end.position().winners().size()
                                : 0;
                std::printf(" %.1f%%", 100 * wins / games);
            }
            std::printf("\n");
        }
    }
}

void printHeadStarts()
{
    constexpr int games = 1000;
    // The figures in head_start.cpp were fitted on the deals before this one.
    constexpr int firstDeal = 1000;
    for (const auto &pair : {std::pair(1, 5), {5, 9}, {9, 13}}) {
        const int weaker = pair.first;
        const int stronger = pair.second;
        for (const std::vector<int> &stops : {std::vector{weaker, stronger},
                                              {weaker, stronger, weaker, stronger},
                                              {weaker, stronger, stronger, stronger},
                                              {weaker, weaker, weaker, stronger},
                                              {1, 5, 9, 13}}) {
            const auto count = static_cast<int>(stops.size());
            const auto ahead = [&](bool isHelped) {
                return percentOver(games / count, [&](int deal) {
                    return weakerAhead(stops, weaker, stronger, firstDeal + deal, isHelped);
                });
            };
            const Estimate helped = ahead(true);
            const std::vector<double> deficits = deficitsAt(stops);
            const auto deficitOf = [&](int stop) {
                return deficits[std::ranges::find(stops, stop) - stops.begin()];
            };
            std::printf("stop%d, %2.0f points up, ends ahead of stop%-2d in %4.1f ± %3.1f%% of %d "
                        "games (%4.1f%% without) at the table of stops",
                        weaker, deficitOf(weaker) - deficitOf(stronger), stronger, helped.mean,
                        helped.margin, games, ahead(false).mean);
            for (const int stop : stops)
                std::printf(" %d", stop);
            std::printf("\n");
        }
    }
}

} // namespace metro
