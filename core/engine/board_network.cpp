#include "core/engine/board_network.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <memory>
#include <numeric>

namespace metro {

namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): std::to_array is slow to compile at this size.
constexpr std::uint16_t trainedBoardWeights[] = {
#include "board_network.inc"
};
static_assert(sizeof trainedBoardWeights == sizeof(BoardNetwork::Weights),
              "Train the network again");

using fast::operator+;
using fast::positive;
using fast::product;
using fast::shareOf;

using Weights = BoardNetwork::Weights;
using States = std::array<Units, BoardGraph::noNode + 1>;

Units overviewOf(const Weights::Layer &layer, const States &states, int count)
{
    // Each term is rounded to the nearest, because the errors of always rounding down would add up.
    Units half;
    half.values.fill(Weights::overviewDivisor / 2);
    Units whole{};
    for (int node = 0; node < count; ++node)
        whole = whole + shareOf(positive(states[node]) + half, 0x10000 / Weights::overviewDivisor);
    return product({whole}, layer.overview);
}

void passMessages(const Weights::Layer &layer, const BoardGraph &graph, States &states)
{
    const auto heard = [&](const std::array<BoardGraph::Link, sideCount> &links) {
        Units sum{};
        for (const BoardGraph::Link &link : links)
            sum = sum + positive(states[link.node] + layer.features[link.feature]);
        return sum;
    };
    const Units overview = overviewOf(layer, states, graph.nodeCount);
    std::array<Weights::Message, tileCount> messages;
    for (int node = 0; node < graph.nodeCount; ++node) {
        messages[node] = {positive(states[node]), heard(graph.nodes[node].exits),
                          heard(graph.nodes[node].entries)};
    }
    for (int node = 0; node < graph.nodeCount; ++node) {
        states[node] = states[node] + overview + layer.features[graph.nodes[node].feature]
                       + product(messages[node], layer.mix);
    }
}

Weights::Message messageTo(const BoardGraph::Train &train, const BoardGraph::Node &node,
                           const Weights::Table &features, const States &states)
{
    const Units &here = states[train.head.node];
    const Units &line = features[train.head.feature];
    Units ahead{};
    for (Side side = 0; side < sideCount; ++side) {
        const BoardGraph::Link &exit = node.exits[side];
        const Units way = positive(states[exit.node] + features[exit.feature] + line);
        ahead = ahead + shareOf(way + way, train.odds[side]);
    }
    return {positive(here), ahead, positive(here + line)};
}

std::int64_t dotOf(const Units &left, const Units &right)
{
    return std::inner_product(left.values.begin(), left.values.end(), right.values.begin(), 0);
}

} // namespace

BoardNetwork::BoardNetwork(const Weights &weights)
    : m_weights(weights)
{
    const auto prepare = [](Weights::Layer &layer) {
        std::ranges::transform(layer.mix, layer.mix.begin(), interleaved);
        std::ranges::transform(layer.overview, layer.overview.begin(), interleaved);
    };
    std::ranges::for_each(m_weights.rounds, prepare);
    prepare(m_weights.judge);
}

const BoardNetwork &BoardNetwork::trained()
{
    static const BoardNetwork network = [] {
        const auto weights = std::make_unique<Weights>();
        std::memcpy(weights.get(), std::data(trainedBoardWeights), sizeof trainedBoardWeights);
        return BoardNetwork(*weights);
    }();
    return network;
}

bool BoardNetwork::knows(const Position &position)
{
    return position.playerCount() == minPlayers && position.rules() == Rules{};
}

BoardNetwork::Worths BoardNetwork::worths(const BoardGraph &graph) const
{
    States states;
    states[BoardGraph::noNode] = {};
    for (int index = 0; index < graph.nodeCount; ++index) {
        const BoardGraph::Node &node = graph.nodes[index];
        const Weights::Table &start = m_weights.start;
        Units state = start[node.feature];
        for (Side side = 0; side < sideCount; ++side)
            state = state + start[node.exits[side].feature] + start[node.entries[side].feature];
        states[index] = state;
    }
    for (const Weights::Layer &layer : m_weights.rounds)
        passMessages(layer, graph, states);

    const Weights::Layer &judge = m_weights.judge;
    const Units overview = overviewOf(judge, states, graph.nodeCount);
    Worths result{};
    for (int index = 0; index < graph.trainCount; ++index) {
        const BoardGraph::Train &train = graph.trains[index];
        const BoardGraph::Node &node = graph.nodes[train.head.node];
        const Units hidden =
            positive(overview + judge.features[node.feature] + m_weights.lines[train.head.feature]
                     + product(messageTo(train, node, judge.features, states), judge.mix));
        constexpr std::int64_t scale = stateScale * matrixScale * LineNetwork::typicalLength;
        const std::int64_t sum = dotOf(hidden, m_weights.output[0]) * LineNetwork::typicalLength
                                 + dotOf(hidden, m_weights.output[1]) * train.length;
        result[index] = train.length * onePoint
                        + static_cast<Worth>(sum * LineNetwork::pointsPerOutput * onePoint / scale);
    }
    return result;
}

Worth BoardNetwork::lead(const Position &position, Seat seat, const BoardGraph &graph,
                         const Worths &worths)
{
    Worth sum = (position.score(seat) - position.score(1 - seat)) * onePoint;
    for (int index = 0; index < graph.trainCount; ++index)
        sum += position.owner(graph.trains[index].station) == seat ? worths[index] : -worths[index];
    return sum;
}

Worth BoardNetwork::lead(const Position &position, Seat seat) const
{
    const BoardGraph graph(position);
    return lead(position, seat, graph, position.isOver() ? Worths{} : worths(graph));
}

} // namespace metro
