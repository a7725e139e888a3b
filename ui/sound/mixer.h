#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

namespace metro {

/// Adds sounds up, and turns the sum down wherever it would pass the ceiling.
class Mixer
{
public:
    /// As a share of full scale. It leaves room for the sound server's resampling.
    static constexpr float ceiling = 0.5F;

    /// The sound starts with the next sample that is taken.
    void add(const std::vector<float> &samples);
    /// Fills @p block, with silence once every sound is over. @p gain is from 0 to 1.
    void take(std::span<std::int16_t> block, float gain);
    bool isEmpty() const { return m_ahead.empty(); }

private:
    std::deque<float> m_ahead;
    float m_limiter = 1;
};

} // namespace metro
