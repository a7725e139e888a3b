// Plays the matches in docs/measurements.md. Arguments pick trials by a part of
// their names.

#include "tests/bench/flat_player.h"
#include "tests/bench/trials.h"

#include <cstdio>
#include <string>

using namespace metro;

namespace {

struct Row {
    std::string name;
    int games = 0;
    std::vector<MoveChooser> entrants;
    Rules rules{};
};

std::vector<Row> rows()
{
    const MoveChooser beginner = chooserOf(Level::Beginner);
    const MoveChooser casual = chooserOf(Level::Casual);
    const MoveChooser skilled = chooserOf(Level::Skilled);
    const MoveChooser expert = chooserOf(Level::Expert);
    const MoveChooser master = chooserOf(Level::Master);
    const MoveChooser flat = flatPlayer(2'000);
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

} // namespace

int main(int argc, char *argv[])
{
    const std::vector<const char *> parts(argv + 1, argv + argc);
    const auto isNamed = [&](const std::string &name) {
        return std::ranges::any_of(
            parts, [&](const char *part) { return name.find(part) != std::string::npos; });
    };
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::array<std::pair<const char *, void (*)()>, 9> trials{
        {{"ladder", printLadder},
         {"order", printOrder},
         {"styles", printStyles},
         {"slips", printSlips},
         {"placement", printPlacement},
         {"teams", printTeams},
         {"head-starts", printHeadStarts},
         {"short-games", printShortGames},
         {"medals", printMedals}}};
    for (const auto &[name, print] : trials) {
        if (parts.empty() || isNamed(name)) {
            std::printf("== %s\n", name);
            print();
        }
    }
    // These take hours, and so are played only when asked for.
    for (const Row &row : rows()) {
        if (isNamed("levels " + row.name))
            playRow(row);
    }
}
