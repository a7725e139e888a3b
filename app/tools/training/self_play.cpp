#include "app/tools/training/self_play.h"

#include "core/engine/appraisal.h"
#include "core/engine/computer.h"
#include "core/rules/game_state.h"

namespace metro {

namespace {

/// The λ of TD(λ): how far a target trusts the real outcome over the next estimate.
constexpr float outcomeTrust = 0.88F;
/// Neighbouring positions teach nearly the same, so only one example in this many is kept.
constexpr int thinning = 2;
/// One placement in this many is random, so that the network also knows the boards of weak players.
constexpr int explorationPeriod = 50;
constexpr int placementsTried = 16;

float pointsOf(Worth worth)
{
    return static_cast<float>(worth) / onePoint;
}

/// Half of all games are the standard duel, which most people play alone.
GameState randomTable(Random &random)
{
    if (random.below(2) == 0)
        return {minPlayers, Rules{}, shuffledDeck(random.next())};
    const int players = minPlayers + random.below(maxPlayers - minPlayers + 1);
    Rules rules;
    if (random.below(2) == 0)
        rules = {random.below(2) == 0, 1 + random.below(maxHandSize),
                 allShortLines[random.below(3)]};
    return {players, rules, shuffledDeck(random.next())};
}

std::vector<Position> playOut(const LineNetwork &network, Random &random)
{
    GameState state = randomTable(random);
    std::vector<Position> positions{state.position()};
    while (!state.position().isOver()) {
        const SeatView &view = state.moverView();
        state.play(random.below(explorationPeriod) == 0
                       ? randomPlacement(view, random)
                       : Appraisal(view, network).bestMove(placementsTried));
        if (!state.position().hasDrawn())
            positions.push_back(state.position());
    }
    return positions;
}

} // namespace

std::vector<Example> examplesFromSelfPlay(const LineNetwork &network, Random &random)
{
    std::vector<Position> positions = playOut(network, random);
    std::array<float, stationCount + 1> targets{};
    for (const Station station : allStations)
        targets[station] = static_cast<float>(positions.back().board().line(station).points());

    std::vector<Example> examples;
    for (positions.pop_back(); !positions.empty(); positions.pop_back()) {
        const Position &position = positions.back();
        const LineContext now = LineContext::now(position);
        for (const Station station : position.runningLines()) {
            const LineFeatures features = featuresOf(position.board(), station, now);
            const float estimate = pointsOf(network.worth(features));
            if (random.below(thinning) == 0) {
                // The tile is random, so that bad bends are learned as well as good ones.
                const Tile tile(random.below(designCount));
                Board board = position.board();
                const Gate head = board.endOf(departureOf(station));
                board.lay(squareOf(head), tile);
                examples.push_back({features,
                                    targets[station] - static_cast<float>(features.length),
                                    tile.bend(sideOf(head)),
                                    pointsOf(network.worth(board, station, now)) - estimate});
            }
            targets[station] = outcomeTrust * targets[station] + (1 - outcomeTrust) * estimate;
        }
    }
    return examples;
}

} // namespace metro
