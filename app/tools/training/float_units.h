#pragma once

#include "core/engine/units.h"

namespace metro {

/// The floating-point twin of Units, in the vector types of GCC and Clang. No operation mixes two
/// units, so the width of the vectors changes no result.
struct FloatUnits {
#ifdef __AVX__
    using Vector = float __attribute__((vector_size(32)));
#else
    using Vector = float __attribute__((vector_size(16)));
#endif
    static constexpr int vectorCount = Units::count * sizeof(float) / sizeof(Vector);

    template <typename Rule>
    static FloatUnits each(const Rule &rule)
    {
        return [&]<std::size_t... Index>(std::index_sequence<Index...>)
        {
            return FloatUnits{{rule(Index)...}};
        }
        (std::make_index_sequence<vectorCount>());
    }

    float &operator[](int unit)
    {
        return reinterpret_cast<float *>(this)[unit];
    }
    float operator[](int unit) const
    {
        return reinterpret_cast<const float *>(this)[unit];
    }

    std::array<Vector, vectorCount> vectors;
};

inline FloatUnits operator+(const FloatUnits &left, const FloatUnits &right)
{
    return FloatUnits::each([&](int i) { return left.vectors[i] + right.vectors[i]; });
}

inline void operator+=(FloatUnits &left, const FloatUnits &right)
{
    for (int i = 0; i < FloatUnits::vectorCount; ++i)
        left.vectors[i] += right.vectors[i];
}

inline FloatUnits operator*(float factor, const FloatUnits &units)
{
    return FloatUnits::each([&](int i) { return factor * units.vectors[i]; });
}

/// @p units where @p gate is positive, and else 0.
inline FloatUnits gated(const FloatUnits &gate, const FloatUnits &units)
{
    return FloatUnits::each(
        [&](int i) { return gate.vectors[i] > 0 ? units.vectors[i] : FloatUnits::Vector{}; });
}

inline FloatUnits rectified(const FloatUnits &units)
{
    return gated(units, units);
}

} // namespace metro
