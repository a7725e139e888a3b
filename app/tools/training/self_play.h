#pragma once

#include "core/engine/line_network.h"
#include "core/rules/random.h"

#include <vector>

namespace metro {

/// One running line at one moment, with what the network should have said, in points.
struct Example {
    LineFeatures features;
    float pointsToCome = 0;
    int bend = 0;
    float changeByBend = 0;
};

/// Plays one game of @p network against itself, at a random table, and returns what it teaches.
std::vector<Example> examplesFromSelfPlay(const LineNetwork &network, Random &random);

} // namespace metro
