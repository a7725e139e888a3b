#include "core/analysis/job_maker.h"

#include "core/engine/computer.h"
#include "core/engine/crew_search.h"
#include "core/engine/opening.h"
#include "core/rules/route.h"

namespace metro {

namespace {

constexpr int sampleFillings = 200;

/// The squares nearest to a random one, or to the central station if the lines must go there.
SquareSet siteFor(const JobRecipe &recipe, Random &random)
{
    // In half squares, since the middle of the board lies between four.
    const auto anywhere = [&random] { return 2 + 2 * random.below(boardSize - 2); };
    const bool isCentral = recipe.kind == JobGoal::Kind::Centre;
    const int row = isCentral ? boardSize - 1 : anywhere();
    const int column = isCentral ? boardSize - 1 : anywhere();
    std::vector<Square> nearest;
    for (const Square square : Board().freeSquares())
        nearest.push_back(square);
    std::ranges::stable_sort(nearest, {}, [=](Square square) {
        const int down = 2 * rowOf(square) - row;
        const int across = 2 * columnOf(square) - column;
        return down * down + across * across;
    });
    SquareSet site;
    for (const Square square : std::span(nearest).first(recipe.tilesToLay))
        site.insert(square);
    return site;
}

/// The running lines that are still short and that luck can take furthest, the best first.
std::vector<Station> promisingLines(const Position &position, Random &random)
{
    constexpr int longestStart = 5;
    std::array<int, stationCount + 1> promise{};
    for (int filling = 0; filling < sampleFillings; ++filling) {
        const Board board = filledAtRandom(position, random);
        for (const Station station : position.runningLines())
            promise[station] += board.line(station).length - position.board().line(station).length;
    }
    std::vector<Station> lines;
    for (const Station station : position.runningLines()) {
        if (position.board().line(station).length <= longestStart)
            lines.push_back(station);
    }
    std::ranges::stable_sort(lines, std::greater(), [&](Station line) { return promise[line]; });
    return lines;
}

/// They all lie on one way that the line can take.
SquareSet sightsFor(const Position &position, Station line, int count, Random &random)
{
    // The square where the line waits would be no achievement.
    SquareSet next;
    next.insert(squareOf(position.board().endOf(departureOf(line))));
    const JobGoal everywhere{
        JobGoal::Kind::Sights, {line}, {}, position.board().freeSquares() - next};
    SquareSet widest;
    for (int filling = 0; filling < sampleFillings; ++filling) {
        if (const SquareSet seen = everywhere.sightsSeen(filledAtRandom(position, random));
            seen.size() > widest.size())
            widest = seen;
    }
    SquareSet sights;
    while (sights.size() < std::min(count, widest.size()))
        sights.insert(widest.nth(random.below(widest.size())));
    return sights;
}

/// Journeys that luck seldom makes. One board has them all, so they can be made together.
void addJourneys(JobGoal &goal, const Position &position, Random &random)
{
    constexpr int longestGrowth = 9;
    const Board sample = filledAtRandom(position, random);
    std::array<int, stationCount + 1> timesMade{};
    for (int filling = 0; filling < sampleFillings; ++filling) {
        const Board board = filledAtRandom(position, random);
        for (const Station line : goal.lines)
            timesMade[line] += arrivalOf(board, line) == arrivalOf(sample, line) ? 1 : 0;
    }
    std::erase_if(goal.lines, [&](Station line) {
        const Station arrival = arrivalOf(sample, line);
        return arrival == noStation || arrival == line || 6 * timesMade[line] > sampleFillings
               || sample.line(line).length - position.board().line(line).length > longestGrowth;
    });
    for (const Station line : goal.lines)
        goal.destinations.push_back(arrivalOf(sample, line));
}

/// It is not sound if the board has too few lines for it.
JobGoal goalFor(const JobRecipe &recipe, const Position &position, Random &random)
{
    JobGoal goal{recipe.kind};
    goal.length = goal.hasLength() ? recipe.size : 0;
    if (!goal.namesLines())
        return goal;
    goal.lines = promisingLines(position, random);
    if (goal.kind == JobGoal::Kind::Join)
        addJourneys(goal, position, random);
    const std::size_t count = goal.kind == JobGoal::Kind::Sights ? 1 : recipe.size;
    if (goal.lines.size() < count)
        return {recipe.kind};
    goal.lines.resize(count);
    goal.destinations.resize(std::min(goal.destinations.size(), count));
    if (goal.kind == JobGoal::Kind::Sights)
        goal.sights = sightsFor(position, goal.lines.front(), recipe.size, random);
    return goal;
}

/// For the longest line, two lines must be in the race and still running. Otherwise the value
/// stands still, or there is nothing to choose.
bool isOpenRace(const JobGoal &goal, const Position &start)
{
    if (goal.kind != JobGoal::Kind::Longest)
        return true;
    constexpr int smallLead = 2;
    const Board &board = start.board();
    const int longest = goal.valueOn(board);
    const std::vector<Station> lines = runningLinesByLength(start, start.seating().seats());
    return lines.size() >= 2 && board.line(lines[0]).length == longest
           && board.line(lines[1]).length + smallLead >= longest;
}

int percentile(const std::vector<BuiltJob> &games, int percent)
{
    return games[games.size() * percent / 100].value;
}

/// Returns false if the job is too easy, too hard or too much a matter of luck.
bool setStars(MadeJob &job, bool isGentle, int valueAtStart, int games, const Effort &effort)
{
    const auto lucky = buildJob(job, Builder::Random, 600, 1, effort);
    const auto careful = buildJob(job, Builder::Careful, 60, 2, effort);
    const int first = std::max(percentile(lucky, isGentle ? 50 : 95), valueAtStart) + 1;
    if (first > percentile(careful, 30))
        return false;
    const auto hinted = buildJob(job, Builder::FollowsHints, games, 3, effort);
    const int third = percentile(hinted, 50);
    // A gentle job has its second star a third of the way up, and any other halfway.
    const int rise = isGentle ? (third - first + 2) / 3 : (third - first) / 2;
    job.stars = {first, first + rise, third};
    job.solution = hinted.back().moves;
    return third >= first + 2;
}

} // namespace

JobRecipe JobRecipe::of(JobGoal::Kind kind)
{
    constexpr int tiles = 22;
    switch (kind) {
    // The centre has only eight entrances, and luck fills half of them.
    case JobGoal::Kind::Centre: return {kind, 20, 0, true, true};
    case JobGoal::Kind::Named:
    case JobGoal::Kind::Shortest: return {kind, tiles, 3};
    case JobGoal::Kind::Join: return {kind, tiles, 5};
    case JobGoal::Kind::Sights: return {kind, tiles, 7, false, true};
    case JobGoal::Kind::Long:
    case JobGoal::Kind::Exact: return {kind, tiles, 7};
    default: return {kind, tiles};
    }
}

std::vector<BuiltJob> buildJob(const MadeJob &job, Builder builder, int games, std::uint64_t seed,
                               const Effort &effort)
{
    constexpr int fillingsOfCare = 4;
    GameState start({}, {}, shuffledDeck(job.dealNumber));
    for (const Move &move : job.opening)
        start.play(move);
    std::vector<BuiltJob> built(games);
    parallelFor(games, effort, [&](int game) {
        GameState state = start;
        const SeatView &view = state.moverView();
        Random random(seed, game);
        while (!view.position.isOver()) {
            Move move = randomPlacement(view, random);
            if (builder == Builder::Careful)
                move = crewPlacement(job.goal, view, fillingsOfCare, random);
            else if (builder == Builder::FollowsHints)
                move = crewMove(job.goal, view, state.pileTiles(), random.next());
            state.play(move);
            built[game].moves.push_back(move);
        }
        built[game].value = job.goal.valueOn(view.position.board());
    });
    std::ranges::stable_sort(built, {}, &BuiltJob::value);
    return built;
}

MadeJob makeJob(const JobRecipe &recipe, std::uint64_t seed, int games, const Effort &effort)
{
    for (Random random(seed, static_cast<int>(recipe.kind)); !effort.cancelled();) {
        MadeJob job{random.below(1'000'000'000), {}, {}};
        GameState state({}, {}, shuffledDeck(job.dealNumber));
        const SquareSet site = recipe.isOneSite ? siteFor(recipe, random) : SquareSet();
        job.opening = beginBoard(state, tileCount - recipe.tilesToLay, random, site);
        if (!(site & state.position().board().occupied()).empty())
            continue;
        job.goal = goalFor(recipe, state.position(), random);
        if (job.goal.isSound() && isOpenRace(job.goal, state.position())
            && setStars(job, recipe.isGentle, job.goal.valueOn(state.position().board()), games,
                        effort))
            return job;
    }
    return {};
}

} // namespace metro
