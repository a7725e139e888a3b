#include "core/analysis/head_start.h"

#include "core/engine/ladder.h"

#include <algorithm>
#include <numeric>

namespace metro {

namespace {

constexpr std::array anchorStops{Level::Stop1, Level::Stop5, Level::Stop9, Level::Stop13};

/// The mean lead of each anchor over the one before, by the number of players. The same skill
/// brings less at a fuller table, where everybody has fewer lines and fewer turns.
/// `./dev strength head-starts` tries them on other deals than they were taken from.
constexpr std::array<std::array<double, anchorStops.size() - 1>, maxPlayers - minPlayers + 1>
    anchorLeads{{{75, 70, 53}, {47, 37, 25}, {30, 19, 15}, {22, 12, 11}, {15, 8, 9}}};

/// When the table's mean Elo is this far above that of two players, the gap in points between the
/// two is halved, because the others cut the lines of both.
constexpr double eloThatHalves = 720;

/// The expected lead of a player of @p elo over the first anchor. It is interpolated between the
/// anchors, and extrapolated beyond them.
double leadAt(int elo, int playerCount, double meanElo)
{
    const auto &leads = anchorLeads.at(playerCount - minPlayers);
    double sum = 0;
    for (std::size_t step = 0; step < leads.size(); ++step) {
        const int from = eloOf(anchorStops[step]);
        const int to = eloOf(anchorStops[step + 1]);
        const bool isLast = step + 1 == leads.size() || elo <= to;
        const double outclassed = std::max(meanElo - (from + to) / 2.0, 0.0) / eloThatHalves;
        sum += leads[step] / (1 + outclassed) * ((isLast ? elo : to) - from) / (to - from);
        if (isLast)
            break;
    }
    return sum;
}

} // namespace

std::vector<double> expectedDeficits(std::span<const int> elos, int playerCount)
{
    std::vector<double> deficits;
    for (const int elo : elos) {
        const double mean =
            std::reduce(elos.begin(), elos.end(), 0.0) / static_cast<double>(elos.size());
        deficits.push_back(leadAt(std::ranges::max(elos), playerCount, mean)
                           - leadAt(elo, playerCount, mean));
    }
    return deficits;
}

} // namespace metro
