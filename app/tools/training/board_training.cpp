#include "app/tools/training/board_training.h"

#include "app/tools/training/board_learner.h"
#include "core/engine/appraisal.h"
#include "core/engine/candidates.h"
#include "core/engine/computer.h"
#include "core/rules/game_state.h"

#include <cmath>
#include <fstream>
#include <future>
#include <iostream>

namespace metro {

namespace {

constexpr int gamesInRound = 100;
constexpr int roundsPerCheckpoint = 50;
constexpr int percentStandard = 45;
constexpr int percentVariantDuels = 22;
constexpr std::size_t batchSize = 48;
constexpr float firstBoardRate = 0.0008F;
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

/// Standard duels get the largest share, because the ladder and the rating rest on them.
GameState anyGame(Random &random)
{
    const int lot = random.below(100);
    Seating seating(lot < percentStandard + percentVariantDuels ? minPlayers : 3 + random.below(4));
    if (seating.playerCount() % 2 == 0 && seating.playerCount() > minPlayers
        && random.below(4) == 0)
        seating.formTeams(seating.playerCount() == maxPlayers ? 2 + random.below(2) : 2);
    Rules rules;
    const auto varies = [&] { return random.below(3) == 0; };
    while (lot >= percentStandard && rules == Rules{}) {
        rules.rotation = varies();
        rules.handSize = varies() ? 2 + random.below(2) : 1;
        rules.shortLines = allShortLines[varies() ? 1 + random.below(2) : 0];
        if (seating.playerCount() > minPlayers)
            break;
    }
    return {seating, rules, shuffledDeck(random.next())};
}

std::vector<Move> choicesIn(const SeatView &view, const Appraisal &appraisal)
{
    const std::vector<RatedMove> rated = ratedPlacements(view, appraisal);
    const Worth margin = choiceMargin / view.position.seating().rivalCount();
    std::vector<Move> moves;
    for (const RatedMove &entry : rated) {
        if (moves.size() < choices
            && entry.worth + std::max(margin, choiceMargin / 2) >= rated.front().worth)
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
        const Worth lead = winningLead(BoardNetwork::scores(after, moment.graph, moment.worths),
                                       after, view.position.turn());
        if (!chosen || lead > best.worth) {
            chosen = moment;
            best = {move, lead};
        }
    }
    state.play(best.move);
    return *chosen;
}

void addGame(std::vector<BoardExample> &examples, const BoardNetwork &network, Random &random)
{
    GameState state = anyGame(random);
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

/// All that a training needs to go on exactly as if it had never stopped.
struct Checkpoint {
    std::uint64_t seed;
    int rounds;
    int roundsDone;
    BoardLearner learner;
    /// Plays the games of the next round. It is one round behind the learner.
    BoardNetwork::Weights player;
};
static_assert(std::is_trivially_copyable_v<Checkpoint>);

void resume(Checkpoint &state, const std::filesystem::path &path)
{
    const auto stored = std::make_unique<Checkpoint>(state);
    std::ifstream file(path, std::ios::binary);
    if (file.read(reinterpret_cast<char *>(stored.get()), sizeof(Checkpoint))
        && stored->seed == state.seed && stored->rounds == state.rounds)
        state = *stored;
}

void store(const Checkpoint &state, const std::filesystem::path &path)
{
    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.write(reinterpret_cast<const char *>(&state), sizeof state);
    file.close();
    std::filesystem::rename(draft, path);
}

std::future<std::vector<BoardExample>> startGames(const Checkpoint &state, int round)
{
    return std::async(std::launch::async, [network = std::make_shared<BoardNetwork>(state.player),
                                           random = Random(state.seed, round)]() mutable {
        std::vector<BoardExample> examples;
        for (int game = 0; game < gamesInRound; ++game)
            addGame(examples, *network, random);
        random.shuffle(std::span(examples));
        return examples;
    });
}

} // namespace

BoardNetwork::Weights trainBoard(int games, std::uint64_t seed,
                                 const std::filesystem::path &checkpoint)
{
    Random random(seed);
    const int rounds = games / gamesInRound;
    const std::unique_ptr<Checkpoint> state(
        new Checkpoint{seed, rounds, 0, BoardLearner(random), {}});
    state->player = state->learner.rounded();
    resume(*state, checkpoint);

    const auto gradient = std::make_unique<BoardGradient>();
    auto played = startGames(*state, state->roundsDone);
    for (int round = state->roundsDone; round < rounds; ++round) {
        const std::vector<BoardExample> examples = played.get();
        // The next round is played while this one is learned.
        state->player = state->learner.rounded();
        played = startGames(*state, round + 1);
        const float rate =
            firstBoardRate * static_cast<float>(rounds - round) / static_cast<float>(rounds);
        double squares = 0;
        for (std::size_t first = 0; first + batchSize <= examples.size(); first += batchSize)
            squares += state->learner.learn(std::span(examples).subspan(first, batchSize), rate,
                                            *gradient);
        if (++state->roundsDone % roundsPerCheckpoint == 0) {
            store(*state, checkpoint);
            std::cerr << state->roundsDone * gamesInRound << " games, error of a whole board "
                      << std::sqrt(squares / static_cast<double>(examples.size())) << " points\n";
        }
    }
    return state->learner.rounded();
}

} // namespace metro
