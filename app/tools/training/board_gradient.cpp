#include "app/tools/training/board_gradient.h"

#include <algorithm>

namespace metro {

namespace {

using FloatWeights = BoardGradient::Weights;
constexpr float oddsWeight = 2.0F / BoardGraph::wholeOdds;

FloatUnits operator*(const FloatUnits &input, const FloatWeights::Matrix &matrix)
{
    FloatUnits sum{};
    for (int unit = 0; unit < Units::count; ++unit)
        sum += input[unit] * matrix[unit];
    return sum;
}

FloatUnits mixed(const FloatWeights::Message &message, const FloatWeights::Layer &layer)
{
    return message[0] * layer.mix[0] + message[1] * layer.mix[1] + message[2] * layer.mix[2];
}

FloatWeights::Matrix transposed(const FloatWeights::Matrix &matrix)
{
    FloatWeights::Matrix result;
    for (int row = 0; row < Units::count; ++row) {
        for (int column = 0; column < Units::count; ++column)
            result[column][row] = matrix[row][column];
    }
    return result;
}

} // namespace

void BoardGradient::start(const Weights &weights)
{
    m_weights = &weights;
    m_downhill = {};
    for (int index = 0; index <= Weights::roundCount; ++index) {
        const auto &layer = index < Weights::roundCount ? weights.rounds[index] : weights.judge;
        std::ranges::transform(layer.mix, m_passes[index].mix.begin(), transposed);
        m_passes[index].overview = transposed(layer.overview[0]);
    }
}

float BoardGradient::add(const BoardExample &example)
{
    const BoardGraph &graph = example.graph;
    const auto forEachFeature = [&](int index, const auto &visit) {
        visit(graph.nodes[index].feature);
        std::ranges::for_each(graph.game, visit);
        for (Side side = 0; side < sideCount; ++side) {
            visit(graph.nodes[index].exits[side].feature);
            visit(graph.nodes[index].entries[side].feature);
        }
    };
    for (int node = 0; node < graph.nodeCount; ++node) {
        Row state{};
        forEachFeature(node, [&](int feature) { state += m_weights->start[feature]; });
        m_passes[0].states[node] = state;
    }
    for (int round = 0; round < Weights::roundCount; ++round)
        roundForwards(round, graph);

    States steps{};
    const float error = judge(example, steps);
    for (int round = Weights::roundCount; round-- > 0;)
        roundBackwards(round, graph, steps);
    for (int node = 0; node < graph.nodeCount; ++node)
        forEachFeature(node, [&](int feature) { m_downhill.start[feature] += steps[node]; });
    return error;
}

BoardGradient::Row BoardGradient::overviewOf(const Weights::Layer &layer, Pass &pass,
                                             const BoardGraph &graph)
{
    Row sum{};
    for (int node = 0; node < graph.nodeCount; ++node)
        sum += rectified(pass.states[node]);
    pass.whole = 1.0F / Weights::overviewDivisor * sum;
    Row overview = pass.whole * layer.overview[0];
    for (const BoardGraph::Feature feature : graph.game)
        overview += layer.features[feature];
    return overview;
}

void BoardGradient::roundForwards(int round, const BoardGraph &graph)
{
    Pass &pass = m_passes[round];
    const Weights::Layer &layer = m_weights->rounds[round];
    const Weights::Table &features = layer.features;
    const auto heard = [&](const auto &links) {
        Row sum{};
        for (const BoardGraph::Link &link : links)
            sum += rectified(pass.states[link.node] + features[link.feature]);
        return sum;
    };
    const Row overview = overviewOf(layer, pass, graph);
    for (int index = 0; index < graph.nodeCount; ++index) {
        const BoardGraph::Node &node = graph.nodes[index];
        const Row &state = pass.states[index];
        pass.messages[index] = {rectified(state), heard(node.exits), heard(node.entries)};
        m_passes[round + 1].states[index] =
            state + overview + features[node.feature] + mixed(pass.messages[index], layer);
    }
}

float BoardGradient::judge(const BoardExample &example, States &steps)
{
    const BoardGraph &graph = example.graph;
    Pass &pass = m_passes.back();
    const Weights::Layer &layer = m_weights->judge;
    const Weights::Table &features = layer.features;
    Weights::Table &featureSteps = m_downhill.judge.features;
    const Row overview = overviewOf(layer, pass, graph);
    std::array<Row, stationCount> hiddenSteps;
    float squares = 0;
    for (int index = 0; index < graph.trainCount; ++index) {
        const BoardGraph::Train &train = graph.trains[index];
        const BoardGraph::Node &node = graph.nodes[train.head.node];
        const Row &here = pass.states[train.head.node];
        const Row &line = features[train.head.feature];
        std::array<Row, sideCount> ways;
        Row ahead{};
        for (Side side = 0; side < sideCount; ++side) {
            ways[side] =
                pass.states[node.exits[side].node] + features[node.exits[side].feature] + line;
            ahead += oddsWeight * train.odds[side] * rectified(ways[side]);
        }
        pass.messages[index] = {rectified(here), ahead, rectified(here + line)};
        const Row hidden =
            rectified(overview + features[node.feature] + m_weights->lines[train.head.feature]
                      + mixed(pass.messages[index], layer));

        const float length = static_cast<float>(train.length) / LineNetwork::typicalLength;
        const Row output = m_weights->output[0] + length * m_weights->output[1];
        float error = example.pointsToCome[index] / LineNetwork::pointsPerOutput;
        for (int unit = 0; unit < Units::count; ++unit)
            error -= hidden[unit] * output[unit];
        squares += error * error;
        error = std::clamp(error, -4.0F, 4.0F);

        m_downhill.output[0] += error * hidden;
        m_downhill.output[1] += error * length * hidden;
        const Row &step = hiddenSteps[index] = gated(hidden, error * output);
        featureSteps[node.feature] += step;
        m_downhill.lines[train.head.feature] += step;
        const Message parts{step * pass.mix[0], step * pass.mix[1], step * pass.mix[2]};
        Row lineStep = gated(here + line, parts[2]);
        steps[train.head.node] += gated(here, parts[0]) + lineStep;
        for (Side side = 0; side < sideCount; ++side) {
            const Row wayStep = gated(ways[side], oddsWeight * train.odds[side] * parts[1]);
            steps[node.exits[side].node] += wayStep;
            featureSteps[node.exits[side].feature] += wayStep;
            lineStep += wayStep;
        }
        featureSteps[train.head.feature] += lineStep;
    }
    matricesBackwards(m_downhill.judge, pass, graph, std::span(hiddenSteps).first(graph.trainCount),
                      steps);
    return squares * LineNetwork::pointsPerOutput * LineNetwork::pointsPerOutput;
}

void BoardGradient::roundBackwards(int round, const BoardGraph &graph, States &steps)
{
    const Pass &pass = m_passes[round];
    const Weights::Layer &layer = m_weights->rounds[round];
    Weights::Layer &downhill = m_downhill.rounds[round];
    const States later = steps;
    const auto unhear = [&](const auto &links, const Row &step) {
        for (const BoardGraph::Link &link : links) {
            const Row passed = gated(pass.states[link.node] + layer.features[link.feature], step);
            steps[link.node] += passed;
            downhill.features[link.feature] += passed;
        }
    };
    for (int index = 0; index < graph.nodeCount; ++index) {
        const BoardGraph::Node &node = graph.nodes[index];
        const Row &step = later[index];
        downhill.features[node.feature] += step;
        const Message parts{step * pass.mix[0], step * pass.mix[1], step * pass.mix[2]};
        steps[index] += gated(pass.states[index], parts[0]);
        unhear(node.exits, parts[1]);
        unhear(node.entries, parts[2]);
    }
    matricesBackwards(downhill, pass, graph, std::span(later).first(graph.nodeCount), steps);
}

void BoardGradient::matricesBackwards(Weights::Layer &downhill, const Pass &pass,
                                      const BoardGraph &graph, std::span<const Row> outputSteps,
                                      States &stateSteps)
{
    Row total{};
    for (const Row &step : outputSteps)
        total += step;
    for (const BoardGraph::Feature feature : graph.game)
        downhill.features[feature] += total;
    for (int in = 0; in < Units::count; ++in) {
        for (std::size_t part = 0; part < downhill.mix.size(); ++part) {
            Row sum{};
            for (std::size_t index = 0; index < outputSteps.size(); ++index)
                sum += pass.messages[index][part][in] * outputSteps[index];
            downhill.mix[part][in] += sum;
        }
        downhill.overview[0][in] += pass.whole[in] * total;
    }
    const Row wholeStep = 1.0F / Weights::overviewDivisor * (total * pass.overview);
    for (int node = 0; node < graph.nodeCount; ++node)
        stateSteps[node] += gated(pass.states[node], wholeStep);
}

} // namespace metro
