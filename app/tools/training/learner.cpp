#include "app/tools/training/learner.h"

#include <algorithm>
#include <cmath>

namespace metro {

namespace {

using FloatRow = std::array<float, LineNetwork::hiddenCount>;

void addScaled(FloatRow &sum, const FloatRow &row, float factor)
{
    for (std::size_t unit = 0; unit < row.size(); ++unit)
        sum[unit] += factor * row[unit];
}

/// Sums in eight lanes, a fixed order that compilers may vectorise.
float floatDot(const FloatRow &left, const FloatRow &right)
{
    std::array<float, 8> lanes{};
    for (std::size_t first = 0; first < left.size(); first += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            lanes[lane] += left[first + lane] * right[first + lane];
    }
    float sum = 0;
    for (const float lane : lanes)
        sum += lane;
    return sum;
}

std::vector<FloatRow> randomRows(int count, Random &random)
{
    std::vector<FloatRow> rows(count);
    for (FloatRow &row : rows) {
        for (float &weight : row)
            weight = static_cast<float>(random.below(2001) - 1000) / 10'000;
    }
    return rows;
}

void roundInto(std::span<LineNetwork::Row> rounded, const std::vector<FloatRow> &rows)
{
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int unit = 0; unit < LineNetwork::hiddenCount; ++unit)
            rounded[row][unit] =
                static_cast<std::int16_t>(std::lround(rows[row][unit] * LineNetwork::weightScale));
    }
}

} // namespace

Learner::Learner(Random &random)
    : m_inputWeights(randomRows(featureCount, random))
    , m_outputWeights(randomRows(LineNetwork::outputCount, random))
{
}

float Learner::learn(const Example &example, float rate)
{
    Row hidden{};
    for (const int feature : example.features.active)
        addScaled(hidden, m_inputWeights[feature], 1);
    for (float &unit : hidden)
        unit = std::max(unit, 0.0F);

    Row hiddenStep{};
    const float length = static_cast<float>(example.features.length) / LineNetwork::typicalLength;
    const auto fit = [&](std::size_t prediction, float points) {
        Row &constant = m_outputWeights[2 * prediction];
        Row &factor = m_outputWeights[2 * prediction + 1];
        const float error = points / LineNetwork::pointsPerOutput - floatDot(hidden, constant)
                            - floatDot(hidden, factor) * length;
        // The rare line of fifty passages would otherwise throw the weights far off.
        const float step = rate * std::clamp(error, -4.0F, 4.0F);
        addScaled(hiddenStep, constant, step);
        addScaled(hiddenStep, factor, step * length);
        addScaled(constant, hidden, step);
        addScaled(factor, hidden, step * length);
        return error * LineNetwork::pointsPerOutput;
    };
    const float error = fit(0, example.pointsToCome);
    fit(1 + example.bend, example.changeByBend);

    for (std::size_t unit = 0; unit < hidden.size(); ++unit)
        hiddenStep[unit] = hidden[unit] > 0 ? hiddenStep[unit] : 0;
    for (const int feature : example.features.active)
        addScaled(m_inputWeights[feature], hiddenStep, 1);
    return error * error;
}

LineNetwork Learner::rounded() const
{
    LineNetwork network;
    roundInto(network.inputWeights, m_inputWeights);
    roundInto(network.outputWeights, m_outputWeights);
    return network;
}

} // namespace metro
