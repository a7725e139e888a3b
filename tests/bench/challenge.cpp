// Plays the top levels against those of another build of Metro, and against each other. Each
// finished deal is a line of its match's log and is not played again, so it can be stopped at any
// time.

#include "core/engine/computer.h"
#include "core/rules/game_state.h"
#include "tests/bench/outside_player.h"

#include <cmath>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

using namespace metro;

namespace {

/// No tuning has seen these deals. A level that is tuned by their results needs a new seed.
constexpr std::uint64_t seedFor(Level level)
{
    return level == Level::Stop14 ? 261'230 : 261'229;
}

struct Challenge {
    const char *name;
    Level level;
    /// The level below, in every second seat. Without one, the other build's same level has all
    /// other seats.
    std::optional<Level> below;
    int games;
    int players = minPlayers;
    Rules rules{};
};

// clang-format off
constexpr std::array<Challenge, 13> challenges{{
    {"14-standard",    Level::Stop14, {},            2000},
    {"14-rotation",    Level::Stop14, {},             400, 2, {.rotation = true}},
    {"14-two-tiles",   Level::Stop14, {},             400, 2, {.handSize = 2}},
    {"14-three-tiles", Level::Stop14, {},             400, 2, {.handSize = 3}},
    {"14-drawn-tile",  Level::Stop14, {},             400, 2, {.shortLines = ShortLines::DrawnTile}},
    {"14-short-lines", Level::Stop14, {},             400, 2, {.shortLines = ShortLines::Allowed}},
    {"14-four",        Level::Stop14, {},            1000, 4},
    {"14-13-four",     Level::Stop14, Level::Stop13,  200, 4},
    {"14-13-rotation", Level::Stop14, Level::Stop13,  200, 2, {.rotation = true}},
    {"15-14-four",     Level::Stop15, Level::Stop14,  200, 4},
    {"15-14-rotation", Level::Stop15, Level::Stop14,  200, 2, {.rotation = true}},
    {"15-standard",    Level::Stop15, {},             600},
    {"16-standard",    Level::Stop16, {},             200},
}};
// clang-format on

/// The means of one deal, which is played from each seat.
struct Outcome {
    double wins = 0;
    double lead = 0;
    double milliseconds = 0;
};

double threadSeconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Outcome playGame(const Challenge &challenge, const Deck &deck, SeatSet ours,
                 const std::optional<OutsidePlayer> &other)
{
    GameState state(challenge.players, challenge.rules, deck);
    const Position start = state.position();
    const Position &position = state.position();
    std::vector<Move> moves;
    double seconds = 0;
    int decisions = 0;
    while (!position.isOver()) {
        if (ours.contains(position.turn())) {
            seconds -= threadSeconds();
            moves.push_back(chooseMove(state.moverView(), challenge.level, 0));
            seconds += threadSeconds();
            ++decisions;
        } else {
            moves.push_back(other ? other->choose(start, deck, moves)
                                  : chooseMove(state.moverView(), challenge.below.value(), 0));
        }
        if (state.refusal(moves.back()))
            throw std::runtime_error("An illegal move was played");
        state.play(moves.back());
    }
    double lead = 0;
    for (const Seat seat : start.seating().seats())
        lead += 1.0 * position.score(seat)
                / (ours.contains(seat) ? ours.size() : ours.size() - challenge.players);
    return {1.0 * (position.winners() & ours).size() / position.winners().size(), lead,
            1000 * seconds / decisions};
}

Outcome playDeal(const Challenge &challenge, int deal, const char *program)
{
    std::optional<OutsidePlayer> other;
    if (!challenge.below)
        other.emplace(program, std::string(keyOf(challenge.level)));
    // Every second seat can be taken in only two ways.
    const int games = other ? challenge.players : 2;
    Outcome mean;
    for (Seat seat = 0; seat < games; ++seat) {
        const SeatSet ours =
            SeatSet((other ? 1U : 0b10101U) << seat) & Seating(challenge.players).seats();
        const Outcome game = playGame(
            challenge, shuffledDeck(Random(seedFor(challenge.level), deal).next()), ours, other);
        mean = {mean.wins + game.wins / games, mean.lead + game.lead / games,
                mean.milliseconds + game.milliseconds / games};
    }
    return mean;
}

/// The mean of a @p figure, and half the width of its 95% interval.
std::pair<double, double> estimate(const std::map<int, Outcome> &deals, double Outcome::*figure)
{
    const auto count = static_cast<double>(deals.size());
    double mean = 0;
    double squares = 0;
    for (const auto &[deal, outcome] : deals) {
        mean += outcome.*figure / count;
        squares += outcome.*figure * outcome.*figure / count;
    }
    return {mean, 1.96 * std::sqrt((squares - mean * mean) / (count - 1))};
}

bool play(const Challenge &challenge, const char *program, const std::filesystem::path &folder)
{
    const std::filesystem::path path = folder / challenge.name;
    std::map<int, Outcome> outcomes;
    std::ifstream earlier(path);
    Outcome read;
    for (int deal = 0; earlier >> deal >> read.wins >> read.lead >> read.milliseconds;)
        outcomes[deal] = read;
    const std::map<int, Outcome> done = outcomes;

    std::ofstream log(path, std::ios::app);
    std::mutex mutex;
    std::atomic<bool> failed = false;
    const int deals = challenge.games / (challenge.below ? 2 : challenge.players);
    parallelFor(deals, {coreCount(), [&] { return failed.load(); }}, [&](int deal) {
        if (done.contains(deal))
            return;
        try {
            const Outcome outcome = playDeal(challenge, deal, program);
            const std::lock_guard lock(mutex);
            if (!(log << deal << ' ' << outcome.wins << ' ' << outcome.lead << ' '
                      << outcome.milliseconds << std::endl))
                throw std::runtime_error("Cannot write " + path.string());
            outcomes[deal] = outcome;
        } catch (const std::runtime_error &error) {
            std::fprintf(stderr, "%s\n", error.what());
            failed = true;
        }
    });
    if (failed)
        return false;
    const auto [wins, winsMargin] = estimate(outcomes, &Outcome::wins);
    const auto [lead, leadMargin] = estimate(outcomes, &Outcome::lead);
    std::printf("%-15s %4d games: wins %4.1f ± %.1f%%, leads by %4.1f ± %.1f, thinks for %.1f ms "
                "on one core\n",
                challenge.name, challenge.games, 100 * wins, 100 * winsMargin, lead, leadMargin,
                estimate(outcomes, &Outcome::milliseconds).first);
    return true;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 3) {
        std::fputs("Usage: metro_challenge PROGRAM FOLDER [START OF A MATCH'S NAME]\n", stderr);
        return 2;
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::filesystem::create_directories(argv[2]);
    for (const Challenge &challenge : challenges) {
        if (std::string_view(challenge.name).starts_with(argc > 3 ? argv[3] : "")
            && !play(challenge, argv[1], argv[2]))
            return 1;
    }
}
