// Trains a network from nothing by self-play. The result depends on the seed and the number of
// games, and not on the number of cores.

#include "app/tools/training/board_training.h"
#include "app/tools/training/learner.h"
#include "core/engine/parallel.h"

#include <cmath>
#include <cstring>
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

LineNetwork trainLines(int games, Random &random)
{
    Learner learner(random);
    const int rounds = games / gamesPerRound;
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
    return learner.rounded();
}

/// @p weights are nothing but 16-bit numbers, and each is written with its low byte first.
template <typename Weights>
int writeWeights(const Weights &weights, const char *path)
{
    std::vector<std::int16_t> numbers(sizeof weights / sizeof(std::int16_t));
    std::memcpy(numbers.data(), &weights, sizeof weights);
    std::ofstream file(path, std::ios::binary);
    for (const std::int16_t weight : numbers)
        file.put(static_cast<char>(weight & 0xff)).put(static_cast<char>(weight >> 8));
    if (file.flush().good())
        return 0;
    std::cerr << "Cannot write " << path << '\n';
    return 1;
}

} // namespace

int main(int argc, char *argv[])
{
    const int games = argc >= 5 ? static_cast<int>(std::strtol(argv[3], nullptr, 10)) : 0;
    const std::string_view network = games >= gamesPerRound ? argv[1] : "";
    if (!(network == "line" && argc == 5) && !(network == "board" && argc == 6)) {
        std::cerr << "Usage: metro_train line SEED GAMES OUTPUT\n"
                     "       metro_train board SEED GAMES OUTPUT CHECKPOINT\n";
        return 2;
    }
    const std::uint64_t seed = std::strtoull(argv[2], nullptr, 10);
    Random random(seed);
    return network == "line" ? writeWeights(trainLines(games, random), argv[4])
                             : writeWeights(trainBoard(games, seed, argv[5]), argv[4]);
}
