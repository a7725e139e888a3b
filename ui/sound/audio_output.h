#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>

namespace metro {

/// Fills a block with the next mono samples, at soundSampleRate. It returns false when the sound is
/// over: the block is then unused, and what has not been heard yet may be dropped.
using SampleSource = std::function<bool(std::span<std::int16_t>)>;

/// Opens the system's present output, plays @p source to its end, and closes the output again.
/// It returns early and without a word if the output is missing, fails or stalls, and within a few
/// hundredths of a second once @p isClosing is set. Each platform defines it in a file of its own.
void playOnSystemOutput(const SampleSource &source, const std::atomic_bool &isClosing);

using AudioOutput = std::function<decltype(playOnSystemOutput)>;

} // namespace metro
