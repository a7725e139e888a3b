#include "app/tools/training/board_learner.h"

#include <algorithm>
#include <cmath>

namespace metro {

namespace {

constexpr float momentumKept = 0.9F;
constexpr float squaresKept = 0.998F;
/// Without it the weights drift apart in a long training, until the 16-bit states of the game
/// overflow.
constexpr float weightDecay = 0.04F;

template <typename Number, typename Whole>
auto numbersOf(Whole &whole)
{
    return std::span(reinterpret_cast<Number *>(&whole), sizeof whole / sizeof(Number));
}

template <typename Visit, typename... Weights>
void forEachTable(const Visit &visit, Weights &...weights)
{
    visit(weights.start...);
    for (int round = 0; round < BoardNetwork::Weights::roundCount; ++round)
        visit(weights.rounds[round].features...);
    visit(weights.judge.features...);
    visit(weights.lines...);
}

template <typename Visit, typename... Weights>
void forEachMatrix(const Visit &visit, Weights &...weights)
{
    for (int round = 0; round < BoardNetwork::Weights::roundCount; ++round) {
        visit(weights.rounds[round].mix...);
        visit(weights.rounds[round].overview...);
    }
    visit(weights.judge.mix...);
    visit(weights.judge.overview...);
    visit(weights.output...);
}

} // namespace

BoardLearner::BoardLearner(Random &random)
{
    const auto scatter = [&](auto &part, float most) {
        for (float &weight : numbersOf<float>(part))
            weight = most * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    forEachMatrix([&](auto &matrix) { scatter(matrix, 0.08F); }, m_learned);
    forEachTable(
        [&](Weights::Table &table) {
            for (int feature = 0; feature < BoardGraph::featureCount; ++feature)
                scatter(table[feature], feature % BoardGraph::gradeCount == 0 ? 0.15F : 0.02F);
        },
        m_learned);
    sumTables();
}

void BoardLearner::sumTables()
{
    m_weights = m_learned;
    forEachTable(
        [](Weights::Table &table) {
            for (int feature = 0; feature < BoardGraph::featureCount; ++feature) {
                if (feature % BoardGraph::gradeCount != 0)
                    table[feature] += table[feature - 1];
            }
        },
        m_weights);
}

float BoardLearner::learn(std::span<const BoardExample> batch, float rate, BoardGradient &gradient)
{
    gradient.start(m_weights);
    float error = 0;
    for (const BoardExample &example : batch)
        error += gradient.add(example);
    forEachTable(
        [](Weights::Table &table) {
            for (int feature = BoardGraph::featureCount; feature-- > 0;) {
                if (feature % BoardGraph::gradeCount != 0)
                    table[feature - 1] += table[feature];
            }
        },
        gradient.downhill());

    m_unknown *= m_unknown > 1e-9F ? squaresKept : 1;
    const float stride = rate * std::sqrt(1 - m_unknown);
    const auto downhill = numbersOf<float>(gradient.downhill());
    const auto momentum = numbersOf<float>(m_momentum);
    const auto squares = numbersOf<float>(m_squares);
    const auto learned = numbersOf<float>(m_learned);
    for (std::size_t i = 0; i < learned.size(); ++i) {
        // The tiny push keeps idle weights clear of subnormal numbers, which are slow.
        const float step = downhill[i] + 1e-12F;
        momentum[i] += (1 - momentumKept) * (step - momentum[i]);
        squares[i] += (1 - squaresKept) * (step * step - squares[i]);
        learned[i] +=
            stride * (momentum[i] / (std::sqrt(squares[i]) + 1e-3F) - weightDecay * learned[i]);
    }
    sumTables();
    return error;
}

BoardNetwork::Weights BoardLearner::rounded() const
{
    const auto rounding = [](float scale) {
        return [scale](auto &whole, const auto &exact) {
            std::ranges::transform(numbersOf<const float>(exact),
                                   numbersOf<std::int16_t>(whole).begin(), [&](float weight) {
                                       return static_cast<std::int16_t>(std::lround(
                                           std::clamp(weight * scale, -32767.0F, 32767.0F)));
                                   });
        };
    };
    BoardNetwork::Weights network{};
    forEachTable(rounding(BoardNetwork::stateScale), network, m_weights);
    forEachMatrix(rounding(BoardNetwork::matrixScale), network, m_weights);
    return network;
}

} // namespace metro
