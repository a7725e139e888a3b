#include "app/tools/mining/mined_game.h"
#include "app/tools/mining/tasks.h"
#include "core/analysis/job_maker.h"

#include <iostream>

namespace metro::mining {

namespace {

using GoalKind = JobGoal::Kind;

/// core/text/job_text.cpp tells the story of each.
// clang-format off
constexpr std::array<JobRecipe, 16> campaign{{
    //   Kind             tiles size gentle  one site
    {GoalKind::Named,     12,  1, true,  true},
    {GoalKind::Sights,    12,  7, true,  true},
    {GoalKind::Join,      12,  3, true,  true},
    {GoalKind::Centre,    16,  0, true,  true},
    {GoalKind::Longest,   16,  0, false, true},
    {GoalKind::Join,      18,  4, false, true},
    {GoalKind::OtherSide, 20},
    {GoalKind::Long,      22,  6},
    {GoalKind::Named,     22,  3},
    {GoalKind::Sights,    26, 10, false, true},
    {GoalKind::RoundTrip, 24},
    {GoalKind::Shortest,  26,  3, false, true},
    {GoalKind::Exact,     28,  7},
    {GoalKind::Long,      30, 12},
    {GoalKind::Join,      30,  6},
    {GoalKind::Total,     36},
}};
// clang-format on

template <typename Items, typename Write>
std::string jsonList(const Items &items, Write write)
{
    std::string text;
    for (const int item : items)
        text += (text.empty() ? "" : ",") + write(item);
    return '[' + text + ']';
}

template <typename Items>
std::string jsonNumbers(const Items &items)
{
    return jsonList(items, [](int number) { return std::to_string(number); });
}

std::string jsonOf(const JobGoal &goal)
{
    std::string text = R"({"kind":")" + std::string(keyOf(goal.kind)) + '"';
    if (goal.namesLines())
        text += R"(,"lines":)" + jsonNumbers(goal.lines);
    if (!goal.destinations.empty())
        text += R"(,"destinations":)" + jsonNumbers(goal.destinations);
    if (!goal.sights.empty()) {
        text += R"(,"sights":)" + jsonList(goal.sights, [](Square square) {
                    return R"({"row":)" + std::to_string(rowOf(square)) + R"(,"col":)"
                           + std::to_string(columnOf(square)) + '}';
                });
    }
    if (goal.hasLength())
        text += R"(,"length":)" + std::to_string(goal.length);
    return text + '}';
}

/// In other games than those that set the stars.
void printTrial(const std::string &id, const MadeJob &job, const Effort &effort)
{
    const auto percentWith = [&](int stars, Builder builder, int games) {
        const std::vector<BuiltJob> built = buildJob(job, builder, games, 4, effort);
        return 100.0
               * static_cast<double>(std::ranges::count_if(
                   built, [&](const BuiltJob &game) { return game.value >= job.stars[stars - 1]; }))
               / games;
    };
    std::cout << id << ' ' << jsonNumbers(job.stars) << ": a star for "
              << percentWith(1, Builder::Random, 2000) << "% at random and "
              << percentWith(1, Builder::Careful, 200) << "% with a little care, three for "
              << percentWith(3, Builder::FollowsHints, 20) << "% by the hints" << std::endl;
}

} // namespace

void mineJobs(std::ostream &out, std::uint64_t seed)
{
    constexpr int candidates = 3;
    constexpr int games = 15;
    const Effort effort{coreCount()};
    for (int number = 1; const JobRecipe &recipe : campaign) {
        // The board on which skill makes the most difference is taken.
        std::vector<MadeJob> jobs(candidates);
        for (int index = 0; index < candidates; ++index)
            jobs[index] = makeJob(recipe, Random(seed + number, index).next(), games, effort);
        const MadeJob job = std::ranges::max(
            jobs, {}, [](const MadeJob &one) { return one.stars[2] - one.stars[0]; });
        const std::string id = (number < 10 ? "job-0" : "job-") + std::to_string(number);
        out << R"({"id":")" << id << R"(","goal":)" << jsonOf(job.goal) << R"(,"stars":)"
            << jsonNumbers(job.stars) << R"(,"deal":)" << job.dealNumber << R"(,"moves":")"
            << notationOf(job.opening) << R"(","solution":")" << notationOf(job.solution)
            << "\"}\n";
        printTrial(id, job, effort);
        ++number;
    }
}

} // namespace metro::mining
