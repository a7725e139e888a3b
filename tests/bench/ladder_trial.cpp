#include "core/engine/ladder.h"
#include "tests/bench/trials.h"

#include <cmath>
#include <cstdio>
#include <string>

namespace metro {

namespace {

constexpr std::array sampleStops{Level::Stop1, Level::Stop4, Level::Stop8, Level::Stop12};

/// Prints one duel, and returns the Elo that it gives to @p level.
double printLink(Level level, std::optional<Level> rival, double rivalElo, int games)
{
    const auto results = playMatch({{chooserOf(level), rival ? chooserOf(*rival) : randomPlacement},
                                    {},
                                    games,
                                    benchmarkSeed,
                                    coreCount()});
    const double elo = rivalElo + eloGap(results[0].winRate.mean);
    std::printf("%-8s against %-6s %4d games  wins %4.1f ± %3.1f%%  leads by %5.1f  Elo %4.0f, "
                "listed as %4d\n",
                keyOf(level).data(), rival ? keyOf(*rival).data() : "random", games,
                100 * results[0].winRate.mean, 100 * results[0].winRate.margin,
                results[0].score.mean - results[1].score.mean, elo, eloOf(level));
    return elo;
}

} // namespace

double winRate(const MoveChooser &player, const MoveChooser &rival, int games)
{
    return playMatch({{player, rival}, {}, games, ~benchmarkSeed, coreCount()})[0].winRate.mean;
}

double eloGap(double rate)
{
    const double bounded = std::clamp(rate, 0.001, 0.999);
    return 400 * std::log10(bounded / (1 - bounded));
}

void printLadder()
{
    std::optional<Level> below;
    double elo = 0;
    for (const Level stop : allStops) {
        elo = printLink(stop, below, elo, stop >= Level::Stop15 ? 100 : 400);
        below = stop;
    }
    // The master's Elo comes from its far longer match against stop16.
    for (const Level level : std::span(classicLevels).first(classicLevels.size() - 1)) {
        const Level nearest = std::ranges::min(
            allStops, {}, [&](Level stop) { return std::abs(eloOf(stop) - eloOf(level)); });
        printLink(level, nearest, eloOf(nearest), searches(level) ? 100 : 2000);
    }
}

void printOrder()
{
    const std::array<std::pair<const char *, Rules>, 6> variants{
        {{"standard", {}},
         {"rotation", {.rotation = true}},
         {"three tiles", {.handSize = 3}},
         {"drawn tile free", {.shortLines = ShortLines::DrawnTile}},
         {"short lines", {.shortLines = ShortLines::Allowed}},
         {"all at once", {true, 3, ShortLines::Allowed}}}};
    for (const auto &[name, rules] : variants) {
        MatchPlan table{{}, rules, 400, benchmarkSeed, coreCount()};
        std::ranges::transform(sampleStops, std::back_inserter(table.entrants), chooserOf);
        std::printf("%-16s stops 1, 4, 8, 12 at one table score", name);
        for (const EntrantResult &result : playMatch(table))
            std::printf(" %3.0f (wins %2.0f%%)", result.score.mean, 100 * result.winRate.mean);
        std::printf("; in duels 4, 8, 12 beat the one before in");
        for (std::size_t index = 1; index < sampleStops.size(); ++index) {
            const auto results = playMatch({{table.entrants[index], table.entrants[index - 1]},
                                            rules,
                                            200,
                                            benchmarkSeed,
                                            coreCount()});
            std::printf(" %3.0f%% (by %2.0f)", 100 * results[0].winRate.mean,
                        results[0].score.mean - results[1].score.mean);
        }
        std::printf("\n");
    }
}

} // namespace metro
