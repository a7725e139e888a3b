#include "core/ai/head_start.h"

#include "core/ai/ladder.h"

#include <algorithm>

namespace metro {

namespace {

constexpr std::array anchorStops{Level::Stop1, Level::Stop5, Level::Stop9, Level::Stop13};

/// The mean lead of each anchor over the one before, by the number of players. The same skill
/// brings less at a fuller table, where everybody has fewer lines and fewer turns.
/// `./dev strength head-starts` tries them on other deals than they were taken from.
constexpr std::array<std::array<double, anchorStops.size() - 1>, maxPlayers - minPlayers + 1>
    anchorLeads{{{75, 70, 53}, {47, 37, 25}, {30, 19, 15}, {22, 12, 11}, {15, 8, 9}}};

/// Over the first anchor. Beyond the outer anchors the last slope goes on.
double leadAt(int elo, int playerCount)
{
    const auto &leads = anchorLeads.at(playerCount - minPlayers);
    double sum = 0;
    std::size_t step = 0;
    for (; step + 1 < leads.size() && elo > eloOf(anchorStops[step + 1]); ++step)
        sum += leads[step];
    const int from = eloOf(anchorStops[step]);
    return sum + leads[step] * (elo - from) / (eloOf(anchorStops[step + 1]) - from);
}

} // namespace

std::vector<double> expectedDeficits(std::span<const int> elos, int playerCount)
{
    std::vector<double> deficits;
    for (const int elo : elos)
        deficits.push_back(leadAt(std::ranges::max(elos), playerCount) - leadAt(elo, playerCount));
    return deficits;
}

} // namespace metro
