// Plays stop16 against the master of another build of Metro. Each finished game is a line of the
// log, and games that are there are not played again, so the match can be stopped at any time.

#include "core/engine/computer.h"
#include "core/rules/game_state.h"
#include "tests/bench/outside_player.h"

#include <cmath>
#include <ctime>
#include <fstream>
#include <map>
#include <mutex>

using namespace metro;

namespace {

constexpr int challengeGames = 400;
/// No tuning has seen these deals.
constexpr std::uint64_t challengeSeed = 261'225;

struct Outcome {
    int lead = 0;
    int decisions = 0;
    double seconds = 0;
};

double threadSeconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Outcome playChallenge(int game, const char *program)
{
    const Deck deck = shuffledDeck(Random(challengeSeed, game / 2).next());
    const Seat seat = game % 2;
    OutsidePlayer master(program, "master");
    GameState state(minPlayers, {}, deck);
    std::vector<Move> moves;
    Outcome outcome;
    while (!state.position().isOver()) {
        if (state.position().turn() == seat) {
            const double start = threadSeconds();
            moves.push_back(chooseMove(state.moverView(), Level::Stop16, 0));
            outcome.seconds += threadSeconds() - start;
            ++outcome.decisions;
        } else {
            moves.push_back(master.choose(deck, moves));
        }
        if (state.refusal(moves.back()))
            throw std::runtime_error("An illegal move in game " + std::to_string(game));
        state.play(moves.back());
    }
    outcome.lead = state.position().score(seat) - state.position().score(1 - seat);
    return outcome;
}

/// Counts only deals that have been played from both seats.
void printSummary(const std::map<int, Outcome> &outcomes)
{
    Outcome total;
    double deals = 0;
    double wins = 0;
    double squares = 0;
    for (int game = 0; game < challengeGames; game += 2) {
        if (!outcomes.contains(game) || !outcomes.contains(game + 1))
            continue;
        double share = 0;
        for (const Outcome &outcome : {outcomes.at(game), outcomes.at(game + 1)}) {
            share += (outcome.lead > 0 ? 0.25 : 0) + (outcome.lead >= 0 ? 0.25 : 0);
            total = {total.lead + outcome.lead, total.decisions + outcome.decisions,
                     total.seconds + outcome.seconds};
        }
        deals += 1;
        wins += share;
        squares += share * share;
    }
    if (deals < 2)
        return;
    const double rate = wins / deals;
    std::printf("%3.0f games: stop16 wins %.1f ± %.1f%%, leads by %.1f, and thinks for %.0f ms on "
                "one core\n",
                2 * deals, 100 * rate,
                196 * std::sqrt((squares / deals - rate * rate) / (deals - 1)),
                total.lead / (2 * deals), 1000 * total.seconds / total.decisions);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 3) {
        std::fputs("Usage: metro_challenge PROGRAM LOG\n", stderr);
        return 2;
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::map<int, Outcome> outcomes;
    std::ifstream earlier(argv[2]);
    Outcome read;
    for (int game = 0; earlier >> game >> read.lead >> read.decisions >> read.seconds;)
        outcomes[game] = read;
    const std::map<int, Outcome> done = outcomes;

    std::ofstream log(argv[2], std::ios::app);
    std::mutex mutex;
    std::atomic<bool> failed = false;
    parallelFor(challengeGames, {coreCount(), [&] { return failed.load(); }}, [&](int game) {
        if (done.contains(game))
            return;
        try {
            const Outcome outcome = playChallenge(game, argv[1]);
            const std::lock_guard lock(mutex);
            log << game << ' ' << outcome.lead << ' ' << outcome.decisions << ' ' << outcome.seconds
                << std::endl;
            if (!log)
                throw std::runtime_error(std::string("Cannot write ") + argv[2]);
            outcomes[game] = outcome;
            if (outcomes.size() % 20 == 0 && outcomes.size() < challengeGames)
                printSummary(outcomes);
        } catch (const std::runtime_error &error) {
            std::fprintf(stderr, "%s\n", error.what());
            failed = true;
        }
    });
    printSummary(outcomes);
    return failed ? 1 : 0;
}
