#include "app/tools/training/board_training.h"

#include "app/tools/training/board_learner.h"
#include "core/engine/appraisal.h"
#include "core/engine/computer.h"
#include "core/rules/game_state.h"

#include <cmath>
#include <future>
#include <iostream>

namespace metro {

namespace {

constexpr int duelsPerRound = 100;
constexpr std::size_t batchSize = 48;
constexpr float firstBoardRate = 0.0012F;
/// The λ of TD(λ). This network misses less than LineNetwork, so its estimates get more trust.
constexpr float boardOutcomeTrust = 0.6F;
constexpr int randomMovePeriod = 60;
/// The network chooses among this many placements, of those this close to the best by LineNetwork.
constexpr std::size_t choices = 3;
constexpr Worth choiceMargin = 3 * onePoint / 2;

/// A position, and what the network makes of it.
struct Moment {
    Moment(const BoardNetwork &network, const Position &position)
        : graph(position)
        , worths(network.worths(graph))
    {
    }
    BoardGraph graph;
    BoardNetwork::Worths worths;
};

std::vector<Move> choicesIn(const SeatView &view, const Appraisal &appraisal)
{
    std::vector<RatedMove> rated;
    view.forEachPlacement([&](const Move &move) { rated.push_back({move, appraisal.gain(move)}); });
    std::ranges::stable_sort(rated, std::greater(), &RatedMove::worth);
    std::vector<Move> moves;
    for (const RatedMove &entry : rated) {
        if (moves.size() < choices && entry.worth + choiceMargin >= rated.front().worth)
            moves.push_back(entry.move);
    }
    return moves;
}

Moment playTurn(GameState &state, const BoardNetwork &network, Random &random)
{
    const SeatView &view = state.moverView();
    const Appraisal appraisal(view);
    if (view.position.canDraw() && appraisal.handAdvantage() < 0)
        state.play(Move::draw());

    std::optional<Moment> chosen;
    RatedMove best;
    for (const Move &move : random.below(randomMovePeriod) == 0
                                ? std::vector{randomPlacement(view, random)}
                                : choicesIn(view, appraisal)) {
        Position after = view.position;
        after.play(move);
        const Moment moment(network, after);
        const Worth lead =
            BoardNetwork::lead(after, view.position.turn(), moment.graph, moment.worths);
        if (!chosen || lead > best.worth) {
            chosen = moment;
            best = {move, lead};
        }
    }
    state.play(best.move);
    return *chosen;
}

void addDuel(std::vector<BoardExample> &examples, const BoardNetwork &network, Random &random)
{
    GameState state(minPlayers, {}, shuffledDeck(random.next()));
    std::vector<Moment> moments{{network, state.position()}};
    moments.reserve(tileCount + 1);
    while (!state.position().isOver())
        moments.push_back(playTurn(state, network, random));

    std::array<float, stationCount + 1> targets{};
    for (const Station station : allStations)
        targets[station] = static_cast<float>(state.position().board().line(station).points());
    for (moments.pop_back(); !moments.empty(); moments.pop_back()) {
        const auto &[graph, worths] = moments.back();
        BoardExample example{graph};
        for (int index = 0; index < graph.trainCount; ++index) {
            float &target = targets[graph.trains[index].station];
            example.pointsToCome[index] = target - static_cast<float>(graph.trains[index].length);
            target = boardOutcomeTrust * target
                     + (1 - boardOutcomeTrust) * static_cast<float>(worths[index]) / onePoint;
        }
        // Early boards are kept less often, because they cost most to learn from and are much
        // alike.
        if (random.below(tileCount + 20) >= graph.nodeCount + 10)
            examples.push_back(example);
    }
}

std::future<std::vector<BoardExample>> startDuels(const BoardLearner &learner, Random &random)
{
    return std::async(std::launch::async,
                      [network = std::make_shared<BoardNetwork>(learner.rounded()),
                       own = Random(random.next())]() mutable {
                          std::vector<BoardExample> examples;
                          for (int duel = 0; duel < duelsPerRound; ++duel)
                              addDuel(examples, *network, own);
                          own.shuffle(std::span(examples));
                          return examples;
                      });
}

} // namespace

BoardNetwork::Weights trainBoard(int games, Random &random)
{
    const auto learner = std::make_unique<BoardLearner>(random);
    const int rounds = games / duelsPerRound;
    auto duels = startDuels(*learner, random);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<BoardExample> examples = duels.get();
        // The next round is played while this one is learned.
        duels = startDuels(*learner, random);
        const float rate =
            firstBoardRate * static_cast<float>(rounds - round) / static_cast<float>(rounds);
        double squares = 0;
        for (std::size_t first = 0; first + batchSize <= examples.size(); first += batchSize)
            squares += learner->learn(std::span(examples).subspan(first, batchSize), rate);
        if (round % 100 == 0)
            std::cerr << round * duelsPerRound << " games, error "
                      << std::sqrt(squares / static_cast<double>(examples.size())) << " points\n";
    }
    return learner->rounded();
}

} // namespace metro
