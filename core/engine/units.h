#pragma once

#include "core/engine/instructions.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#ifdef METRO_X86
#include <immintrin.h>
#endif

namespace metro {

/// One layer's worth of fixed-point numbers.
struct alignas(16) Units {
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

/// The arithmetic of a network, in loops that any processor runs. Compilers vectorise these badly
/// for x86-64, so its instructions are spelt out below. All three give the same numbers.
struct PlainMath {
    template <typename Rule>
    static Units each(const Rule &rule)
    {
        Units result;
        for (int unit = 0; unit < Units::count; ++unit)
            result.values[unit] = static_cast<std::int16_t>(rule(unit));
        return result;
    }

    static Units sum(const Units &left, const Units &right)
    {
        return each([&](int unit) { return left.values[unit] + right.values[unit]; });
    }

    static Units positive(const Units &units)
    {
        return each([&](int unit) { return std::max<std::int16_t>(units.values[unit], 0); });
    }

    /// @p share 65,536ths of @p units, which are read as unsigned.
    static Units shareOf(const Units &units, std::uint16_t share)
    {
        return each([&](int unit) {
            return std::uint32_t{static_cast<std::uint16_t>(units.values[unit])} * share >> 16;
        });
    }

    /// The sum of each of @p inputs times its interleaved matrix.
    template <std::size_t Count>
    static Units product(const std::array<Units, Count> &inputs,
                         const std::array<UnitMatrix, Count> &matrices)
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
};

#ifdef METRO_X86
// NOLINTBEGIN(modernize-avoid-c-arrays): a vector type loses its attributes in std::array.
struct Sse2Math {
    static constexpr int vectorCount = sizeof(Units) / sizeof(__m128i);

    static __m128i load(const Units &units, int index)
    {
        return reinterpret_cast<const __m128i *>(&units)[index];
    }

    template <typename Rule>
    static Units each(const Rule &rule)
    {
        Units result;
        for (int index = 0; index < vectorCount; ++index)
            reinterpret_cast<__m128i *>(&result)[index] = rule(index);
        return result;
    }

    static Units sum(const Units &left, const Units &right)
    {
        return each([&](int i) { return _mm_add_epi16(load(left, i), load(right, i)); });
    }

    static Units positive(const Units &units)
    {
        return each([&](int i) { return _mm_max_epi16(load(units, i), _mm_setzero_si128()); });
    }

    static Units shareOf(const Units &units, std::uint16_t share)
    {
        const __m128i factor = _mm_set1_epi16(static_cast<std::int16_t>(share));
        return each([&](int i) { return _mm_mulhi_epu16(load(units, i), factor); });
    }

    template <std::size_t Count>
    static Units product(const std::array<Units, Count> &inputs,
                         const std::array<UnitMatrix, Count> &matrices)
    {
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
                        load(matrices[part][row + i / vectorCount], i % vectorCount);
                    sums[i] = _mm_add_epi32(sums[i], _mm_madd_epi16(pairs, weights));
                }
            }
        }
        return each([&](int i) {
            return _mm_packs_epi32(_mm_srai_epi32(sums[2 * i], Units::matrixShift),
                                   _mm_srai_epi32(sums[2 * i + 1], Units::matrixShift));
        });
    }
};

/// It has loops where the others have lambdas, because a lambda would not inherit METRO_AVX2.
struct Avx2Math {
    static constexpr int vectorCount = sizeof(Units) / sizeof(__m256i);

    METRO_AVX2 static __m256i load(const Units &units, int index)
    {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i *>(&units) + index);
    }

    METRO_AVX2 static void store(Units &units, int index, __m256i vector)
    {
        _mm256_storeu_si256(reinterpret_cast<__m256i *>(&units) + index, vector);
    }

    METRO_AVX2 static Units sum(const Units &left, const Units &right)
    {
        Units result;
        for (int i = 0; i < vectorCount; ++i)
            store(result, i, _mm256_add_epi16(load(left, i), load(right, i)));
        return result;
    }

    METRO_AVX2 static Units positive(const Units &units)
    {
        Units result;
        for (int i = 0; i < vectorCount; ++i)
            store(result, i, _mm256_max_epi16(load(units, i), _mm256_setzero_si256()));
        return result;
    }

    METRO_AVX2 static Units shareOf(const Units &units, std::uint16_t share)
    {
        const __m256i factor = _mm256_set1_epi16(static_cast<std::int16_t>(share));
        Units result;
        for (int i = 0; i < vectorCount; ++i)
            store(result, i, _mm256_mulhi_epu16(load(units, i), factor));
        return result;
    }

    template <std::size_t Count>
    METRO_AVX2 static Units product(const std::array<Units, Count> &inputs,
                                    const std::array<UnitMatrix, Count> &matrices)
    {
        __m256i sums[2 * vectorCount]{};
        for (std::size_t part = 0; part < Count; ++part) {
#pragma GCC unroll 2
            for (int row = 0; row < Units::count; row += 2) {
                int pair = 0;
                std::memcpy(&pair, &inputs[part].values[row], sizeof pair);
                const __m256i pairs = _mm256_set1_epi32(pair);
#pragma GCC unroll 6
                for (int i = 0; i < 2 * vectorCount; ++i) {
                    const __m256i weights =
                        load(matrices[part][row + i / vectorCount], i % vectorCount);
                    sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(pairs, weights));
                }
            }
        }
        Units result;
        for (int i = 0; i < vectorCount; ++i) {
            const __m256i packed =
                _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * i], Units::matrixShift),
                                   _mm256_srai_epi32(sums[2 * i + 1], Units::matrixShift));
            // Packing works on each half by itself, which swaps the two middle quarters.
            store(result, i, _mm256_permute4x64_epi64(packed, 0b11'01'10'00));
        }
        return result;
    }
};
// NOLINTEND(modernize-avoid-c-arrays)

using BasicMath = Sse2Math;
#else
using BasicMath = PlainMath;
using Avx2Math = PlainMath;
#endif

} // namespace metro
