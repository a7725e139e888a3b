#include "core/engine/line_network.h"

#include <algorithm>
#include <cstring>
#include <iterator>

namespace metro {

namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): std::to_array is slow to compile at this size.
constexpr std::uint16_t trainedWeights[] = {
#include "line_network.inc"
};
static_assert(sizeof trainedWeights == sizeof(LineNetwork), "Train the network again");

// Plain loops over 16-bit numbers: compilers turn them into the vector instructions that every
// x86-64 and ARM64 processor has.
LineNetwork::Row hiddenLayer(const LineNetwork &network, const LineFeatures &features)
{
    LineNetwork::Row sums{};
    for (const int feature : features.active) {
        const LineNetwork::Row &weights = network.inputWeights[feature];
        for (int unit = 0; unit < LineNetwork::hiddenCount; ++unit)
            sums[unit] = static_cast<std::int16_t>(sums[unit] + weights[unit]);
    }
    for (std::int16_t &sum : sums)
        sum = std::max<std::int16_t>(sum, 0);
    return sums;
}

std::int64_t dot(const LineNetwork::Row &left, const LineNetwork::Row &right)
{
    int sum = 0;
    for (int unit = 0; unit < LineNetwork::hiddenCount; ++unit)
        sum += left[unit] * right[unit];
    return sum;
}

Worth predict(const LineNetwork &network, const LineNetwork::Row &hidden, std::size_t prediction,
              int length)
{
    constexpr std::int64_t scale = std::int64_t{LineNetwork::weightScale} * LineNetwork::weightScale
                                   * LineNetwork::typicalLength;
    const std::int64_t sum =
        dot(hidden, network.outputWeights[2 * prediction]) * LineNetwork::typicalLength
        + dot(hidden, network.outputWeights[2 * prediction + 1]) * length;
    return static_cast<Worth>(sum * LineNetwork::pointsPerOutput * onePoint / scale);
}

} // namespace

const LineNetwork &LineNetwork::trained()
{
    static const LineNetwork network = [] {
        LineNetwork loaded;
        std::memcpy(static_cast<void *>(&loaded), std::data(trainedWeights), sizeof loaded);
        return loaded;
    }();
    return network;
}

Worth LineNetwork::worth(const LineFeatures &features) const
{
    return features.length * onePoint
           + predict(*this, hiddenLayer(*this, features), 0, features.length);
}

LineOutlook LineNetwork::outlook(const LineFeatures &features) const
{
    const Row hidden = hiddenLayer(*this, features);
    LineOutlook result;
    result.worth = features.length * onePoint + predict(*this, hidden, 0, features.length);
    for (int bend = 0; bend < sideCount; ++bend)
        result.changeByBend[bend] = predict(*this, hidden, 1 + bend, features.length);
    return result;
}

Worth LineNetwork::worth(const Board &board, Station station, const LineContext &context) const
{
    const Line line = board.line(station);
    return line.isFinished() ? line.points() * onePoint
                             : worth(featuresOf(board, station, context));
}

} // namespace metro
