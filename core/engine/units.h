#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

// Compilers vectorise these loops badly, so x86-64 gets them spelt out in the instructions that all
// its processors have. The plain loops give the same numbers.
#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define METRO_SSE2
#endif

namespace metro {

/// One layer's worth of fixed-point numbers.
struct alignas(32) Units {
    static constexpr int count = 48;
    /// A matrix stores a weight of 1 as 1 << matrixShift.
    static constexpr int matrixShift = 12;

    std::array<std::int16_t, count> values;
};

/// Row n holds what input n gives to each output, but see interleaved().
using UnitMatrix = std::array<Units, Units::count>;

/// @p matrix with each pair of rows zipped together, as product() wants it.
inline UnitMatrix interleaved(const UnitMatrix &matrix)
{
    UnitMatrix zipped{};
    for (int in = 0; in < Units::count; ++in) {
        for (int out = 0; out < Units::count; ++out) {
            const int place = 2 * out + in % 2;
            zipped[in - in % 2 + place / Units::count].values[place % Units::count] =
                matrix[in].values[out];
        }
    }
    return zipped;
}

namespace plain {

template <typename Rule>
Units each(const Rule &rule)
{
    Units result;
    for (int unit = 0; unit < Units::count; ++unit)
        result.values[unit] = static_cast<std::int16_t>(rule(unit));
    return result;
}

inline Units operator+(const Units &left, const Units &right)
{
    return each([&](int unit) { return left.values[unit] + right.values[unit]; });
}

inline Units positive(const Units &units)
{
    return each([&](int unit) { return std::max<std::int16_t>(units.values[unit], 0); });
}

/// @p share 65,536ths of @p units, which are read as unsigned.
inline Units shareOf(const Units &units, std::uint16_t share)
{
    return each([&](int unit) {
        return std::uint32_t{static_cast<std::uint16_t>(units.values[unit])} * share >> 16;
    });
}

/// The sum of each of @p inputs times its interleaved matrix.
template <std::size_t Count>
Units product(const std::array<Units, Count> &inputs, const std::array<UnitMatrix, Count> &matrices)
{
    std::array<int, 2 * Units::count> sums{};
    for (std::size_t part = 0; part < Count; ++part) {
        for (int row = 0; row < Units::count; ++row) {
            const std::int16_t *pair = &inputs[part].values[row - row % 2];
            int *half = &sums[row % 2 * Units::count];
            for (int place = 0; place < Units::count; place += 2) {
                half[place] += pair[0] * matrices[part][row].values[place];
                half[place + 1] += pair[1] * matrices[part][row].values[place + 1];
            }
        }
    }
    return each([&](int unit) {
        return std::clamp((sums[2 * unit] + sums[2 * unit + 1]) >> Units::matrixShift, -32768,
                          32767);
    });
}

} // namespace plain

#ifdef METRO_SSE2
namespace fast {

inline constexpr int vectorCount = sizeof(Units) / sizeof(__m128i);

inline __m128i vectorOf(const Units &units, int index)
{
    return reinterpret_cast<const __m128i *>(&units)[index];
}

template <typename Rule>
Units each(const Rule &rule)
{
    Units result;
    for (int index = 0; index < vectorCount; ++index)
        reinterpret_cast<__m128i *>(&result)[index] = rule(index);
    return result;
}

inline Units operator+(const Units &left, const Units &right)
{
    return each([&](int i) { return _mm_add_epi16(vectorOf(left, i), vectorOf(right, i)); });
}

inline Units positive(const Units &units)
{
    return each([&](int i) { return _mm_max_epi16(vectorOf(units, i), _mm_setzero_si128()); });
}

inline Units shareOf(const Units &units, std::uint16_t share)
{
    const __m128i factor = _mm_set1_epi16(static_cast<std::int16_t>(share));
    return each([&](int i) { return _mm_mulhi_epu16(vectorOf(units, i), factor); });
}

template <std::size_t Count>
Units product(const std::array<Units, Count> &inputs, const std::array<UnitMatrix, Count> &matrices)
{
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template argument would lose the attributes.
    __m128i sums[2 * vectorCount]{};
    for (std::size_t part = 0; part < Count; ++part) {
        for (int row = 0; row < Units::count; row += 2) {
            int pair = 0;
            std::memcpy(&pair, &inputs[part].values[row], sizeof pair);
            const __m128i pairs = _mm_set1_epi32(pair);
            // Unless this is unrolled, GCC keeps the sums in memory.
#pragma GCC unroll 12
            for (int i = 0; i < 2 * vectorCount; ++i) {
                const __m128i weights =
                    vectorOf(matrices[part][row + i / vectorCount], i % vectorCount);
                sums[i] = _mm_add_epi32(sums[i], _mm_madd_epi16(pairs, weights));
            }
        }
    }
    return each([&](int i) {
        // NOLINTNEXTLINE(modernize-avoid-c-arrays): the capture of the array above.
        return _mm_packs_epi32(_mm_srai_epi32(sums[2 * i], Units::matrixShift),
                               _mm_srai_epi32(sums[2 * i + 1], Units::matrixShift));
    });
}

} // namespace fast
#else
namespace fast = plain;
#endif

} // namespace metro
