#include "tests/bench/odds_fit.h"

#include "core/analysis/odds.h"
#include "core/engine/ladder.h"
#include "tests/bench/stored_rows.h"

#include <cmath>
#include <cstdio>

namespace metro::bench {

namespace {

/// Neighbouring positions say much the same, so a fit takes one in so many.
constexpr int movesPerFittedPosition = 7;
constexpr int fifths = 5;
constexpr int gamesToCount = 200;

struct Sample {
    Odds odds;
    Chances result;
};

/// A table of one of the first 14 stops, or of stops up to four from it.
Level mixedStop(int game, Seat seat)
{
    const int spread = game % 3 == 0 ? 0 : Random(game, seat).below(9) - 4;
    return stopAt(std::clamp(1 + game % 14 + spread, 1, 14));
}

Strengths levelsOf(const std::function<Level(Seat)> &levelOf, int players)
{
    Strengths strengths;
    for (const Seat seat : Seating(players).seats())
        strengths[seat] = Strength::of(levelOf(seat));
    return strengths;
}

double surpriseOf(const OddsModel &model, const std::vector<Sample> &samples)
{
    double sum = 0;
    for (const auto &[odds, result] : samples) {
        const Chances chances = odds.chances(model);
        for (Team team = 0; team < maxPlayers; ++team)
            sum -= result[team] > 0 ? result[team] * std::log(chances[team] + 1e-4) : 0;
    }
    return sum / static_cast<double>(samples.size());
}

/// Nudges one figure at a time, in ever smaller steps.
void fitModel(const std::vector<Sample> &samples)
{
    OddsModel model;
    const std::array figures{&model.skill,     &model.skillPower, &model.tempo,    &model.swing,
                             &model.weakSwing, &model.weakTile,   &model.weakCrowd};
    double least = surpriseOf(model, samples);
    for (const double step : {0.4, 0.4, 0.2, 0.2, 0.1, 0.1, 0.05, 0.05, 0.02, 0.02}) {
        for (double *figure : figures) {
            for (const double change : {step, -step}) {
                for (double before = *figure;; before = *figure) {
                    *figure += change;
                    const double surprise = surpriseOf(model, samples);
                    if (!(surprise < least)) {
                        *figure = before;
                        break;
                    }
                    least = surprise;
                }
            }
        }
    }
    std::printf("OddsModel:");
    for (const double *figure : figures)
        std::printf(" %.2f", *figure);
    std::printf(", surprise %.4f\n", least);
}

/// A straight line through the root of the waste by the Elo, by least squares.
void fitCare(const std::vector<std::pair<double, Care>> &players)
{
    const auto mean = [&](const auto &term) {
        double sum = 0;
        for (const auto &[elo, care] : players)
            sum += term(elo, std::sqrt(care.waste), care.placements);
        return sum / static_cast<double>(players.size());
    };
    const double meanElo = mean([](double elo, double, int) { return elo; });
    const double slope =
        mean([&](double elo, double root, int) { return (elo - meanElo) * root; })
        / mean([&](double elo, double, int) { return std::pow(elo - meanElo, 2); });
    const double base = mean([&](double elo, double root, int) { return root - slope * elo; });
    const double variance = mean([&](double elo, double root, int placements) {
        return std::pow((root - base) / slope - elo, 2) * placements;
    });
    std::printf("Elo %.0f %+.0f by the root of the waste, scatter of one placement %.0f\n",
                -base / slope, 1 / slope, std::sqrt(variance));
}

/// Takes every seat's odds in every position.
void printTruth(const char *name, const std::vector<StoredGame> &games,
                const std::function<Strengths(const StoredGame &, int)> &strengthsIn)
{
    std::array<double, fifths> excess{};
    std::array<int, fifths> positions{};
    std::array<int, fifths> reached{};
    for (int number = 0; const StoredGame &game : games) {
        const Position &start = game.start.position();
        const std::vector<Chances> odds =
            oddsThrough(start, game.moves, strengthsIn(game, number++));
        IndexSet met;
        for (const Chances &chances : std::span(odds).first(game.moves.size())) {
            for (const Seat seat : start.seating().seats()) {
                const int fifth = std::min(fifths - 1, static_cast<int>(fifths * chances[seat]));
                excess[fifth] += odds.back()[seat] - chances[seat];
                ++positions[fifth];
                met.insert(fifth);
            }
        }
        for (const int fifth : met)
            ++reached[fifth];
    }
    std::printf("  %-10s", name);
    for (int fifth = 0; fifth < fifths; ++fifth)
        std::printf(reached[fifth] >= gamesToCount ? " %+5.1f" : " (%+.1f)",
                    100 * excess[fifth] / std::max(positions[fifth], 1));
    std::printf("\n");
}

} // namespace

void fitOdds(const std::filesystem::path &folder, int count)
{
    std::vector<Sample> samples;
    std::vector<std::pair<double, Care>> cares;
    for (const int players : {2, 3, 4, 6}) {
        const Position start(players);
        const std::vector<StoredGame> games = storedGames(
            folder / ("mixed-" + std::to_string(players) + ".txt"),
            players == minPlayers ? count : count / 4, 400 + 2 * players, mixedStop, start);
        for (int number = 0; const StoredGame &game : games) {
            const Strengths strengths =
                levelsOf([&](Seat seat) { return mixedStop(number, seat); }, players);
            const Chances result = chancesOf(game.end());
            Position position = start;
            for (int index = number; const Move &move : game.moves) {
                if (index++ % movesPerFittedPosition == 0 && position.tilesLaid() < tileCount - 3)
                    samples.push_back({Odds(position, strengths), result});
                position.play(move);
            }
            const Seat seat = number++ % players;
            cares.emplace_back(strengths[seat].elo, careOf(start, game.moves, seat));
        }
    }
    fitModel(samples);
    fitCare(cares);
}

void measureOdds(const std::filesystem::path &folder, int count)
{
    const std::vector<std::vector<int>> tables{{3, 3}, {8, 8}, {13, 13}, {4, 8}, {5, 7, 8, 10}};
    std::printf("Won less foretold in each fifth, in points. A fifth in brackets was reached by "
                "under %d games.\n",
                gamesToCount);
    for (int seed = 600; const std::vector<int> &stops : tables) {
        const auto players = static_cast<int>(stops.size());
        const auto levelOf = [&](int game, Seat seat) {
            return stopAt(stops[(game + seat) % players]);
        };
        std::string name = "stops";
        for (const int stop : stops)
            name += '-' + std::to_string(stop);
        const std::vector<StoredGame> games =
            storedGames(folder / (name + ".txt"), count, seed += 2, levelOf, Position(players));
        std::puts(name.c_str());
        printTruth("by level", games, [&](const StoredGame &, int number) {
            return levelsOf([&](Seat seat) { return levelOf(number, seat); }, players);
        });
        printTruth("by moves", games, [](const StoredGame &game, int) {
            return strengthsAfter(game.start.position(), game.moves, {});
        });
    }
}

} // namespace metro::bench
