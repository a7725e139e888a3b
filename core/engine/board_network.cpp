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

using Weights = BoardNetwork::Weights;

/// One run of the network over one graph, in the arithmetic of @p Math.
template <typename Math>
class Evaluation
{
public:
    explicit Evaluation(const BoardGraph &graph)
        : m_graph(graph)
    {
    }

    BoardNetwork::Worths run(const Weights &weights)
    {
        start(weights.start);
        for (const Weights::Layer &layer : weights.rounds)
            passMessages(layer);
        return judge(weights);
    }

private:
    template <typename... More>
    static Units sum(const Units &first, const Units &second, const More &...more)
    {
        if constexpr (sizeof...(more) == 0)
            return Math::sum(first, second);
        else
            return sum(Math::sum(first, second), more...);
    }

    Units gameIn(const Weights::Table &table) const
    {
        Units all{};
        for (const BoardGraph::Feature feature : m_graph.game)
            all = sum(all, table[feature]);
        return all;
    }

    void start(const Weights::Table &table)
    {
        const Units game = gameIn(table);
        m_states[BoardGraph::noNode] = {};
        for (int index = 0; index < m_graph.nodeCount; ++index) {
            const BoardGraph::Node &node = m_graph.nodes[index];
            Units state = sum(game, table[node.feature]);
            for (Side side = 0; side < sideCount; ++side)
                state =
                    sum(state, table[node.exits[side].feature], table[node.entries[side].feature]);
            m_states[index] = state;
        }
    }

    Units overviewOf(const Weights::Layer &layer) const
    {
        // Each term is rounded to the nearest, because the errors of always rounding down would add
        // up.
        Units half;
        half.values.fill(Weights::overviewDivisor / 2);
        Units whole{};
        for (int node = 0; node < m_graph.nodeCount; ++node)
            whole = sum(whole, Math::shareOf(sum(Math::positive(m_states[node]), half),
                                             0x10000 / Weights::overviewDivisor));
        return sum(Math::product(std::array{whole}, layer.overview), gameIn(layer.features));
    }

    Units heard(const std::array<BoardGraph::Link, sideCount> &links,
                const Weights::Table &features) const
    {
        Units all{};
        for (const BoardGraph::Link &link : links)
            all = sum(all, Math::positive(sum(m_states[link.node], features[link.feature])));
        return all;
    }

    void passMessages(const Weights::Layer &layer)
    {
        const Units overview = overviewOf(layer);
        std::array<Weights::Message, tileCount> messages;
        for (int node = 0; node < m_graph.nodeCount; ++node) {
            messages[node][0] = Math::positive(m_states[node]);
            messages[node][1] = heard(m_graph.nodes[node].exits, layer.features);
            messages[node][2] = heard(m_graph.nodes[node].entries, layer.features);
        }
        for (int node = 0; node < m_graph.nodeCount; ++node)
            m_states[node] = sum(Math::product(messages[node], layer.mix), m_states[node], overview,
                                 layer.features[m_graph.nodes[node].feature]);
    }

    Weights::Message messageTo(const BoardGraph::Train &train, const Weights::Table &features) const
    {
        const Units &here = m_states[train.head.node];
        const Units &line = features[train.head.feature];
        Units ahead{};
        for (Side side = 0; side < sideCount; ++side) {
            const BoardGraph::Link &exit = m_graph.nodes[train.head.node].exits[side];
            const Units way =
                Math::positive(sum(m_states[exit.node], features[exit.feature], line));
            ahead = sum(ahead, Math::shareOf(sum(way, way), train.odds[side]));
        }
        return {Math::positive(here), ahead, Math::positive(sum(here, line))};
    }

    static std::int64_t dotOf(const Units &left, const Units &right)
    {
        return std::inner_product(left.values.begin(), left.values.end(), right.values.begin(), 0);
    }

    BoardNetwork::Worths judge(const Weights &weights) const
    {
        constexpr std::int64_t scale =
            BoardNetwork::stateScale * BoardNetwork::matrixScale * LineNetwork::typicalLength;
        const Weights::Layer &layer = weights.judge;
        const Units overview = overviewOf(layer);
        BoardNetwork::Worths result{};
        for (int index = 0; index < m_graph.trainCount; ++index) {
            const BoardGraph::Train &train = m_graph.trains[index];
            const Units hidden =
                Math::positive(sum(Math::product(messageTo(train, layer.features), layer.mix),
                                   overview, layer.features[m_graph.nodes[train.head.node].feature],
                                   weights.lines[train.head.feature]));
            const std::int64_t toCome =
                dotOf(hidden, weights.output[0]) * LineNetwork::typicalLength
                + dotOf(hidden, weights.output[1]) * train.length;
            result[index] =
                train.length * onePoint
                + static_cast<Worth>(toCome * LineNetwork::pointsPerOutput * onePoint / scale);
        }
        return result;
    }

    const BoardGraph &m_graph;
    alignas(32) std::array<Units, BoardGraph::noNode + 1> m_states;
};

METRO_AVX2 BoardNetwork::Worths worthsByAvx2(const Weights &weights, const BoardGraph &graph)
{
    return Evaluation<Avx2Math>(graph).run(weights);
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

BoardNetwork::Worths BoardNetwork::worths(const BoardGraph &graph, Instructions instructions) const
{
    return instructions == Instructions::Avx2 ? worthsByAvx2(m_weights, graph)
                                              : Evaluation<BasicMath>(graph).run(m_weights);
}

SeatWorths BoardNetwork::scores(const Position &position, const BoardGraph &graph,
                                const Worths &worths)
{
    SeatWorths sums{};
    for (const Seat seat : position.seating().seats())
        sums[seat] = position.score(seat) * onePoint;
    for (int index = 0; index < graph.trainCount; ++index)
        sums[position.owner(graph.trains[index].station)] += worths[index];
    return sums;
}

SeatWorths BoardNetwork::scores(const Position &position) const
{
    const BoardGraph graph(position);
    return scores(position, graph, position.isOver() ? Worths{} : worths(graph));
}

} // namespace metro
