// Measures the review for docs/measurements.md, on one thread. The first argument is a folder that
// keeps the games and the searches; delete it after a change of play. Others pick parts by name.

#include "core/analysis/accuracy.h"
#include "core/engine/ladder.h"
#include "tests/bench/odds_fit.h"
#include "tests/bench/stored_rows.h"

#include <cmath>
#include <cstdio>
#include <ctime>
#include <string>

using namespace metro;
using namespace metro::bench;
using Folder = std::filesystem::path;

namespace {

constexpr int expertGames = 1000;
constexpr int middlingGames = 50;
constexpr int judgedGames = 20;
constexpr int ladderGames = 32;
constexpr int fittedGames = 4000;
constexpr int oddsGames = 500;
/// The review's chance needs a search, so it is taken at every so many moves.
constexpr int movesPerSample = 12;
/// Twenty times the games, and a precision to match: finer by the root of 20.
constexpr JudgingBudget deepScrutiny{12, 20 * JudgingBudget().rollouts, 40,
                                     JudgingBudget().precision * 2 / 9, 2};

class Calibration
{
public:
    void add(double chance, double result)
    {
        Tenth &tenth = m_tenths[std::min(9, static_cast<int>(10 * chance))];
        ++tenth.count;
        tenth.excess += result - chance;
    }

    void print(const char *name) const
    {
        std::printf("%s: won less foretold in each tenth, in points (positions)\n ", name);
        for (const Tenth &tenth : m_tenths)
            std::printf(" %+.1f (%d)", 100 * tenth.excess / tenth.count, tenth.count);
        std::printf("\n");
    }

private:
    struct Tenth {
        int count = 0;
        double excess = 0;
    };
    std::array<Tenth, 10> m_tenths{};
};

void measureChances(const Folder &folder, int count)
{
    constexpr int scale = 10'000;
    const std::vector<StoredGame> games =
        storedGames(folder / "experts.txt", count, 100, [](int, Seat) { return Level::Expert; });
    const std::vector<Row> searched = storedRows(folder / "chances.txt", count, [&](int game) {
        const std::vector<Decision> decisions = games[game].decisions();
        Row row;
        for (int move = game % movesPerSample; move < std::ssize(decisions); move += movesPerSample)
            row.push_back(static_cast<int>(
                scale * judgeMove(decisions[move].view, decisions[move].move).chance));
        return row;
    });

    Calibration review;
    for (int game = 0; game < count; ++game) {
        const Chances result = chancesOf(games[game].end());
        const std::vector<Decision> decisions = games[game].decisions();
        for (int move = 0; move < std::ssize(decisions); ++move) {
            const Seat seat = decisions[move].view.position.turn();
            if (move % movesPerSample == game % movesPerSample)
                review.add(static_cast<double>(searched[game][move / movesPerSample]) / scale,
                           result[seat]);
        }
    }
    review.print("review");
}

/// Each game's losses, with -1 for a forced move, and last the processor time in milliseconds.
std::vector<Row> storedLosses(const Folder &file, const std::vector<StoredGame> &games, bool isDeep)
{
    return storedRows(file, static_cast<int>(games.size()), [&](int game) {
        const std::vector<Decision> decisions = games[game].decisions();
        const std::clock_t start = std::clock();
        Row row;
        if (isDeep) {
            for (const auto &[view, move] : decisions)
                row.push_back(judgeMove(view, move, deepScrutiny).loss);
        } else {
            for (const Verdict &verdict : reviewGame(decisions, {}).verdicts)
                row.push_back(verdict.ranking.size() > 1 ? verdict.loss : -1);
        }
        row.push_back(static_cast<int>((std::clock() - start) * 1000 / CLOCKS_PER_SEC));
        return row;
    });
}

Level middlingStop(int game, Seat seat)
{
    return stopAt(6 + (game + seat * (game / 6)) % 6);
}

void measureMistakes(const Folder &folder, const std::string &name, const Position &table,
                     int count)
{
    const std::vector<StoredGame> games =
        storedGames(folder / (name + ".txt"), count, 200, middlingStop, table);
    const std::vector<Row> losses = storedLosses(folder / (name + "-losses.txt"), games, false);
    const std::vector<Row> deep = storedLosses(folder / (name + "-deep.txt"), games, true);
    int moves = 0;
    int agreed = 0;
    std::array<std::array<int, 2>, 2> byFlaggedAndReal{};
    std::array<int, 3> times{};
    for (int game = 0; game < count; ++game) {
        for (std::size_t move = 0; move + 1 < losses[game].size(); ++move) {
            const Grade given = gradeOf(losses[game][move]);
            const Grade real = gradeOf(deep[game][move]);
            ++moves;
            agreed += given == real ? 1 : 0;
            ++byFlaggedAndReal[given >= Grade::Mistake ? 1 : 0][real >= Grade::Mistake ? 1 : 0];
        }
        times = {times[0] + losses[game].back(), std::max(times[1], losses[game].back()),
                 times[2] + deep[game].back()};
    }
    const auto &[passed, flagged] = byFlaggedAndReal;
    std::printf(
        "%s: %d of %d grades agree; %d of %d flagged mistakes are false; %d of %d real ones "
        "are missed\n",
        name.c_str(), agreed, moves, flagged[0], flagged[0] + flagged[1], passed[1],
        passed[1] + flagged[1]);
    std::printf("processor time of a review: mean %d ms, worst %d ms; deep: mean %d ms\n",
                times[0] / count, times[1], times[2] / count);
}

struct Showing {
    Level stop;
    Accuracy accuracy;
};

std::vector<Showing> showingsIn(const Folder &folder, const std::string &name, int count,
                                std::uint64_t seed, Level (*levelOf)(int, Seat))
{
    const std::vector<StoredGame> games =
        storedGames(folder / (name + ".txt"), count, seed, levelOf);
    const std::vector<Row> rows = storedLosses(folder / (name + "-losses.txt"), games, false);
    std::vector<Showing> showings;
    for (int game = 0; game < count; ++game) {
        const std::vector<Decision> decisions = games[game].decisions();
        std::array<std::vector<Worth>, 2> losses;
        for (std::size_t move = 0; move < decisions.size(); ++move) {
            if (rows[game][move] >= 0)
                losses[decisions[move].view.position.turn()].push_back(rows[game][move]);
        }
        for (const Seat seat : {0, 1})
            showings.push_back({levelOf(game, seat), accuracyOf(losses[seat])});
    }
    return showings;
}

void printCoverage(const char *name, const std::vector<Showing> &showings)
{
    int held = 0;
    double width = 0;
    for (const auto &[stop, accuracy] : showings) {
        const Yardstick range = accuracy.yardstick.value_or(Yardstick{1, stopCount});
        held += range.lowest <= stopNumber(stop) && stopNumber(stop) <= range.highest ? 1 : 0;
        width += range.highest - range.lowest + 1;
    }
    std::printf("%s: the range holds the true stop %d times of %zu, and spans %.1f stops\n", name,
                held, showings.size(), width / static_cast<double>(showings.size()));
}

/// Fits accuracy to Elo by least squares on games between neighbouring stops.
void fitYardstick(const Folder &folder, int count)
{
    const std::vector<Showing> showings =
        showingsIn(folder, "ladder", count, 300,
                   [](int game, Seat seat) { return stopAt(1 + ((game % stopCount) ^ seat)); });
    const auto mean = [&](const auto &term) {
        double sum = 0;
        for (const auto &[stop, accuracy] : showings)
            sum += term(eloOf(stop) / 1000.0, accuracy);
        return sum / static_cast<double>(showings.size());
    };
    const double meanElo = mean([](double elo, const Accuracy &) { return elo; });
    const double slope =
        mean([&](double elo, const Accuracy &own) { return (elo - meanElo) * own.share; })
        / mean([&](double elo, const Accuracy &) { return std::pow(elo - meanElo, 2); });
    const double base =
        mean([&](double elo, const Accuracy &own) { return own.share - slope * elo; });
    const double variance = mean([&](double elo, const Accuracy &own) {
        return std::pow(own.share - base - slope * elo, 2) * own.choices;
    });
    std::printf("accuracy %.3f + %.3f per 1000 Elo, scatter of one choice %.3f\nby stop:", base,
                slope, std::sqrt(variance));
    for (const Level level : allStops) {
        const auto isOf = [level](double elo, const Accuracy &) {
            return elo == eloOf(level) / 1000.0 ? 1 : 0;
        };
        std::printf(" %.0f", 100 * mean([&](double elo, const Accuracy &own) {
                                 return isOf(elo, own) * own.share;
                             }) / mean(isOf));
    }
    std::printf("\n");
    printCoverage("fitted games", showings);
    printCoverage("other games", showingsIn(folder, "middling", middlingGames, 200, middlingStop));
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 2) {
        std::fprintf(
            stderr,
            "Usage: metro_judgement FOLDER [mistakes|yardstick|fit-odds|odds|chances [GAMES]]\n");
        return 2;
    }
    const Folder folder = argv[1];
    std::filesystem::create_directories(folder);
    const auto isWanted = [&](const std::string &part) { return argc < 3 || part == argv[2]; };
    const auto gamesOr = [&](int usual) {
        return argc > 3 ? std::max(1, std::stoi(argv[3])) : usual;
    };
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if (isWanted("mistakes")) {
        measureMistakes(folder, "middling", Position(), gamesOr(judgedGames));
        measureMistakes(folder, "four", Position(4), gamesOr(judgedGames));
        measureMistakes(folder, "rotation", Position(2, {.rotation = true}), gamesOr(judgedGames));
    }
    if (isWanted("yardstick"))
        fitYardstick(folder, gamesOr(ladderGames));
    if (isWanted("fit-odds"))
        fitOdds(folder, gamesOr(fittedGames));
    if (isWanted("odds"))
        measureOdds(folder, gamesOr(oddsGames));
    if (isWanted("chances"))
        measureChances(folder, gamesOr(expertGames));
}
