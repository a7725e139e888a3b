#include "ui/sound/mixer.h"

#include "ui/sound/sounds.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace metro {

void Mixer::add(const std::vector<float> &samples)
{
    m_ahead.resize(std::max(m_ahead.size(), samples.size()));
    std::transform(samples.begin(), samples.end(), m_ahead.begin(), m_ahead.begin(), std::plus());
}

void Mixer::take(std::span<std::int16_t> block, float gain)
{
    // The limiter recovers slowly, which keeps the shape of the wave. Clipping the peaks would
    // sound harsh.
    constexpr float recovery = 1 / (0.2F * soundSampleRate);
    for (std::int16_t &sample : block) {
        float sum = 0;
        if (!m_ahead.empty()) {
            sum = m_ahead.front();
            m_ahead.pop_front();
        }
        m_limiter += (1 - m_limiter) * recovery;
        if (std::abs(sum) * m_limiter > ceiling)
            m_limiter = ceiling / std::abs(sum);
        sample = static_cast<std::int16_t>(std::lround(sum * m_limiter * gain * INT16_MAX));
    }
}

} // namespace metro
