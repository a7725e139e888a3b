#pragma once

#include "core/engine/line_features.h"

namespace metro {

/// Expected points, in hundredths. Whole numbers keep play the same on every processor.
using Worth = int;
inline constexpr Worth onePoint = 100;

/// A running line's expected final points, and how each bend of its next tile would change them.
struct LineOutlook {
    Worth worth = 0;
    std::array<Worth, sideCount> changeByBend{};
};

/// A network with one hidden layer that predicts the points of a single line.
///
/// Each prediction is made of two outputs, a constant and a factor of the line's length, since
/// reaching the centre doubles all that went before. The first pair gives the points still to
/// come; the other four give LineOutlook::changeByBend.
struct LineNetwork {
    static constexpr int hiddenCount = 64;
    static constexpr int predictionCount = 1 + sideCount;
    static constexpr int outputCount = 2 * predictionCount;
    /// Fixed-point scale of the weights of both layers.
    static constexpr int weightScale = 512;
    /// These two keep the outputs near 1 in training.
    static constexpr int pointsPerOutput = 8;
    static constexpr int typicalLength = 16;

    /// The weights that ship with the game.
    static const LineNetwork &trained();

    Worth worth(const LineFeatures &features) const;
    LineOutlook outlook(const LineFeatures &features) const;
    /// The points of a finished line, or the worth of a running one.
    Worth worth(const Board &board, Station station, const LineContext &context) const;

    using Row = std::array<std::int16_t, hiddenCount>;
    alignas(64) std::array<Row, featureCount> inputWeights{};
    std::array<Row, outputCount> outputWeights{};
};

} // namespace metro
