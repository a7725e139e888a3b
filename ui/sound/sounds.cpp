#include "ui/sound/sounds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>
#include <span>

namespace metro {

namespace {

using Samples = std::vector<float>;

/// One way in which a struck body rings. It fades by a factor e in each @c decay seconds.
struct Partial {
    double ratio;
    double level;
    double decay;
};

constexpr auto woodenTile = std::to_array<Partial>(
    {{1, 1, 0.022}, {2.13, 0.8, 0.016}, {3.71, 0.5, 0.010}, {5.9, 0.25, 0.006}});
constexpr auto railJoint = std::to_array<Partial>({{1, 1, 0.012}, {2.6, 0.5, 0.007}});
/// The first two partials are almost in tune, so the sound throbs slowly as a real bell does.
constexpr auto smallBell = std::to_array<Partial>(
    {{1, 1, 0.17}, {1.004, 0.4, 0.2}, {2, 0.25, 0.1}, {2.76, 0.16, 0.06}, {5.4, 0.04, 0.02}});
constexpr auto chimeBar = std::to_array<Partial>({{1, 1, 0.26}, {2, 0.18, 0.16}, {4, 0.08, 0.05}});

/// Every pitch is in C major's pentatonic scale, so sounds that overlap never clash.
double hertz(int semitonesAboveMiddleC)
{
    return 440 * std::exp2((semitonesAboveMiddleC - 9) / 12.0);
}

int sampleAt(double seconds)
{
    return static_cast<int>(seconds * soundSampleRate);
}

/// The tail of @p samples from @p start on, grown to last @p seconds.
std::span<float> stretchOf(Samples &samples, double start, double seconds)
{
    samples.resize(std::max<std::size_t>(samples.size(), sampleAt(start) + sampleAt(seconds)));
    return std::span(samples).subspan(sampleAt(start), sampleAt(seconds));
}

/// Softens the onset, which would otherwise click.
double onset(int sample)
{
    return std::min(1.0, sample / (0.0015 * soundSampleRate));
}

void ring(Samples &samples, double start, double pitch, double level, const Partial &partial)
{
    const std::complex<double> turn =
        std::polar(std::exp(-1 / (partial.decay * soundSampleRate)),
                   2 * std::numbers::pi * pitch * partial.ratio / soundSampleRate);
    std::complex<double> wave = level * partial.level;
    int age = 0;
    for (float &sample : stretchOf(samples, start, 6.5 * partial.decay)) {
        sample += static_cast<float>(wave.imag() * onset(age++));
        wave *= turn;
    }
}

void strike(Samples &samples, double start, double pitch, double level,
            std::span<const Partial> body)
{
    for (const Partial &partial : body)
        ring(samples, start, pitch, level, partial);
}

/// The dull noise of two things touching.
void knock(Samples &samples, double start, double level, int seed)
{
    std::minstd_rand noise(seed + 1U);
    double once = 0;
    double twice = 0;
    int age = 0;
    for (float &sample : stretchOf(samples, start, 0.04)) {
        once += 0.3 * (static_cast<double>(noise() % 2001) / 1000 - 1 - once);
        twice += 0.3 * (once - twice);
        sample += static_cast<float>(level * twice * onset(age) * std::exp(-age / 250.0));
        ++age;
    }
}

/// Two knocks, as one edge of the tile lands and then the other.
Samples tileSound(int step)
{
    constexpr std::array pitches{262.0, 247.0, 274.0, 255.0, 268.0};
    const double pitch = pitches[step % pitches.size()];
    Samples samples;
    strike(samples, 0, pitch * 1.2, 0.03, woodenTile);
    knock(samples, 0, 0.07, step);
    strike(samples, 0.028, pitch, 0.1, woodenTile);
    knock(samples, 0.028, 0.2, step / 2);
    return samples;
}

/// Two axles cross a rail joint. The note is sounded in several octaves, of which the upper fade
/// out as the lower fade in (a Shepard tone), so each step is heard to rise and none is shrill.
Samples passageSound(int step)
{
    constexpr std::array scale{7, 9, 12, 14, 16};
    const double loudest = hertz(scale[0]) * std::exp2(std::min(step / 5.0, 1.6));
    Samples samples;
    for (int octave = -1; octave <= 3; ++octave) {
        const double pitch = hertz(scale[step % scale.size()] + 12 * octave);
        const double level = 0.11 * std::exp(-2 * std::pow(std::log2(pitch / loudest), 2));
        ring(samples, 0, pitch, level, {1, 1, 0.03});
    }
    strike(samples, 0, 170, 0.04, railJoint);
    knock(samples, 0, 0.14, step);
    strike(samples, 0.045, 150, 0.025, railJoint);
    knock(samples, 0.045, 0.08, step / 2);
    return samples;
}

Samples arrivalSound()
{
    Samples samples;
    strike(samples, 0, hertz(28), 0.06, smallBell);
    strike(samples, 0.13, hertz(28), 0.08, smallBell);
    return samples;
}

struct ChimeNote {
    double start;
    int semitones;
    double level;
};

Samples chimeTune(std::initializer_list<ChimeNote> notes)
{
    Samples samples;
    for (const ChimeNote &note : notes)
        strike(samples, note.start, hertz(note.semitones), note.level, chimeBar);
    return samples;
}

Samples centreSound()
{
    return chimeTune({{0, 19, 0.07}, {0.09, 24, 0.07}, {0.18, 28, 0.06}, {0.27, 31, 0.06}});
}

/// Two bars of a waltz, and a spread chord.
Samples finaleSound()
{
    const std::initializer_list<ChimeNote> waltz{
        {0, 0, 0.05},     {0, 16, 0.08},    {0.17, 19, 0.07}, {0.34, 24, 0.08},
        {0.51, -5, 0.05}, {0.51, 21, 0.08}, {0.68, 19, 0.07}, {0.85, 26, 0.07},
        {1.08, 0, 0.07},  {1.11, 7, 0.05},  {1.14, 16, 0.05}, {1.17, 24, 0.1}};
    return chimeTune(waltz);
}

} // namespace

std::vector<float> synthesise(Sound sound, int step)
{
    switch (sound) {
    case Sound::Tile: return tileSound(std::max(step, 0));
    case Sound::Passage: return passageSound(std::max(step, 0));
    case Sound::Arrival: return arrivalSound();
    case Sound::Centre: return centreSound();
    case Sound::Finale: return finaleSound();
    }
    return {};
}

} // namespace metro
