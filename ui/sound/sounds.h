#pragma once

#include <vector>

namespace metro {

enum class Sound { Tile, Passage, Arrival, Centre, Finale };

inline constexpr int soundSampleRate = 48000;

/// Mono samples within ±1 that start and end in silence, the same on every call. A passage rises
/// with @p step, from 0 and without end. A tile varies a little with it. The others ignore it.
std::vector<float> synthesise(Sound sound, int step = 0);

} // namespace metro
