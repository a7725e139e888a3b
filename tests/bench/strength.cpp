// Plays the matches in docs/computer.md. Arguments pick rows by a part of their names.

#include "core/ai/review.h"
#include "core/rules/game_state.h"
#include "tests/bench/flat_player.h"

#include <cstdio>
#include <string>

using namespace metro;

namespace {

constexpr std::uint64_t benchmarkSeed = 2026;

struct Row {
    std::string name;
    int games = 0;
    std::vector<Strategy> entrants;
    Rules rules{};
};

std::vector<Row> rows()
{
    const Strategy beginner = strategyOf(Level::Beginner);
    const Strategy casual = strategyOf(Level::Casual);
    const Strategy skilled = strategyOf(Level::Skilled);
    const Strategy expert = strategyOf(Level::Expert);
    const Strategy master = strategyOf(Level::Master);
    const Strategy flat = flatPlayer(2'000);
    return {{"beginner/random", 2000, {beginner, randomPlacement}},
            {"casual/beginner", 2000, {casual, beginner}},
            {"skilled/casual", 2000, {skilled, casual}},
            {"expert/skilled", 400, {expert, skilled}},
            {"expert/casual-rotation-3", 400, {expert, casual}, {.rotation = true, .handSize = 3}},
            {"expert/five-casual", 402, {expert, casual, casual, casual, casual, casual}},
            {"expert/three-flat2000", 400, {expert, flat, flat, flat}},
            {"flat2000/potential", 200, {flat, potentialMove}},
            {"master/expert", 200, {master, expert}},
            {"expert/flat20000", 400, {expert, flatPlayer(20'000)}},
            {"master/flat20000", 200, {master, flatPlayer(20'000)}}};
}

void playRow(const Row &row)
{
    const auto results =
        playMatch({row.entrants, row.rules, row.games, benchmarkSeed, coreCount()});
    std::printf("%-26s %5d games  wins %5.1f ± %3.1f%%  mean score %5.1f against %5.1f\n",
                row.name.c_str(), row.games, 100 * results[0].winRate.mean,
                100 * results[0].winRate.margin, results[0].score.mean, results[1].score.mean);
}

/// All six kinds of player at one table, every move judged.
void reviewLevels()
{
    MatchPlan plan{{randomPlacement}, {}, 50, benchmarkSeed, coreCount()};
    for (const Level level : allLevels)
        plan.entrants.push_back(strategyOf(level));
    std::vector<PlayedGame> games;
    playMatch(plan, [&](const PlayedGame &game) {
        games.push_back(game);
        return true;
    });

    SeatWorths losses{};
    std::array<std::array<int, 5>, maxPlayers> grades{};
    for (const PlayedGame &game : games) {
        const Review review = reviewGame(decisionsOf({maxPlayers, {}, game.deck}, game.moves),
                                         {.threads = coreCount()});
        for (const Verdict &verdict : review.verdicts) {
            losses[game.entrants[verdict.seat()]] += verdict.loss;
            ++grades[game.entrants[verdict.seat()]][static_cast<int>(verdict.grade())];
        }
    }
    for (int entrant = 0; entrant < maxPlayers; ++entrant) {
        const std::string name(entrant == 0 ? "random" : keyOf(allLevels[entrant - 1]));
        std::printf("review %-8s loses %5.1f points a game; best to blunder:", name.c_str(),
                    static_cast<double>(losses[entrant]) / onePoint / plan.games);
        for (const int count : grades[entrant])
            std::printf(" %d", count);
        std::printf("\n");
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const std::vector<const char *> parts(argv + 1, argv + argc);
    const auto isWanted = [&](const std::string &name) {
        return parts.empty() || std::any_of(parts.begin(), parts.end(), [&](const char *part) {
                   return name.find(part) != std::string::npos;
               });
    };
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    for (const Row &row : rows()) {
        if (isWanted(row.name))
            playRow(row);
    }
    if (isWanted("review"))
        reviewLevels();
}
