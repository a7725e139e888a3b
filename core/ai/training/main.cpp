// Trains the line network from nothing by self-play. The result depends on the seed and the number
// of games, and not on the number of cores.

#include "core/ai/parallel.h"
#include "core/ai/training/learner.h"

#include <cmath>
#include <fstream>
#include <iostream>

using namespace metro;

namespace {

constexpr int gamesPerRound = 200;
constexpr float firstRate = 0.004F;
constexpr float lastRate = 0.00005F;

std::vector<Example> playRound(const LineNetwork &network, Random &random)
{
    const std::uint64_t seed = random.next();
    std::vector<std::vector<Example>> games(gamesPerRound);
    parallelFor(gamesPerRound, {.threads = coreCount()}, [&](int game) {
        Random gameRandom(seed, game);
        games[game] = examplesFromSelfPlay(network, gameRandom);
    });
    std::vector<Example> examples;
    for (const auto &game : games)
        examples.insert(examples.end(), game.begin(), game.end());
    random.shuffle(std::span(examples));
    return examples;
}

bool writeWeights(const LineNetwork &network, const char *path)
{
    std::ofstream file(path, std::ios::binary);
    const auto writeRows = [&](const auto &rows) {
        for (const LineNetwork::Row &row : rows) {
            for (const std::int16_t weight : row)
                file.put(static_cast<char>(weight & 0xff)).put(static_cast<char>(weight >> 8));
        }
    };
    writeRows(network.inputWeights);
    writeRows(network.outputWeights);
    return file.flush().good();
}

} // namespace

int main(int argc, char *argv[])
{
    const int rounds =
        argc == 4 ? static_cast<int>(std::strtol(argv[2], nullptr, 10) / gamesPerRound) : 0;
    if (rounds <= 0) {
        std::cerr << "Usage: metro_train SEED GAMES OUTPUT\n";
        return 2;
    }
    Random random(std::strtoull(argv[1], nullptr, 10));
    Learner learner(random);
    for (int round = 0; round < rounds; ++round) {
        const float left = 1 - static_cast<float>(round) / static_cast<float>(rounds);
        const float rate = lastRate + (firstRate - lastRate) * left * left;
        const std::vector<Example> examples = playRound(learner.rounded(), random);
        double squares = 0;
        for (const Example &example : examples)
            squares += learner.learn(example, rate);
        if (round % 100 == 0)
            std::cerr << round * gamesPerRound << " games, error "
                      << std::sqrt(squares / static_cast<double>(examples.size())) << " points\n";
    }
    if (writeWeights(learner.rounded(), argv[3]))
        return 0;
    std::cerr << "Cannot write " << argv[3] << '\n';
    return 1;
}
