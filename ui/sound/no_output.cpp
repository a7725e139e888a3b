#include "ui/sound/audio_output.h"

namespace metro {

/// For a build without a sound library, which is like a machine without a device.
void playOnSystemOutput(const SampleSource &, const std::atomic_bool &) {}

} // namespace metro
