#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace metro {

namespace detail {
/// For each byte, the places of its set bits.
inline constexpr auto bitsOfByte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
        for (unsigned bits = byte, rank = 0; bits != 0; bits &= bits - 1)
            places[byte][rank++] = static_cast<std::uint8_t>(std::countr_zero(bits));
    }
    return places;
}();
} // namespace detail

/// A set of numbers from 0 to 63 in one machine word. Iterates in rising order.
class IndexSet
{
public:
    class Iterator
    {
    public:
        constexpr explicit Iterator(std::uint64_t bits)
            : m_bits(bits)
        {
        }
        constexpr int operator*() const { return std::countr_zero(m_bits); }
        constexpr void operator++() { m_bits &= m_bits - 1; }
        constexpr bool operator==(const Iterator &) const = default;

    private:
        std::uint64_t m_bits;
    };

    constexpr IndexSet() = default;
    constexpr explicit IndexSet(std::uint64_t bits)
        : m_bits(bits)
    {
    }

    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return static_cast<int>(runningCounts() >> 56); }
    constexpr bool contains(int index) const { return ((m_bits >> index) & 1U) != 0; }
    constexpr void insert(int index) { m_bits |= std::uint64_t{1} << index; }
    constexpr int first() const { return *begin(); }

    /// The member at @p rank, counted from 0. It avoids a loop, because the processor would
    /// mispredict where the loop ends.
    constexpr int nth(int rank) const
    {
        const std::uint64_t counts = runningCounts();
        const std::uint64_t bytesBefore =
            ((rank * eachByte | 0x80 * eachByte) - counts) >> 7 & eachByte;
        const int shift = static_cast<int>(bytesBefore * eachByte >> 56) * 8;
        const auto rankInByte = rank - static_cast<int>(counts << 8 >> shift & 0xff);
        return shift + detail::bitsOfByte[m_bits >> shift & 0xff][rankInByte];
    }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr IndexSet operator|(IndexSet other) const { return IndexSet(m_bits | other.m_bits); }
    constexpr IndexSet operator&(IndexSet other) const { return IndexSet(m_bits & other.m_bits); }
    constexpr IndexSet operator-(IndexSet other) const { return IndexSet(m_bits & ~other.m_bits); }
    constexpr IndexSet &operator|=(IndexSet other) { return *this = *this | other; }
    constexpr bool operator==(const IndexSet &) const = default;

private:
    static constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;

    /// Each byte of the result counts the members in that byte and all lower ones. This is done by
    /// arithmetic because baseline x86-64 has no instruction that counts bits.
    constexpr std::uint64_t runningCounts() const
    {
        std::uint64_t sums = m_bits - (m_bits >> 1 & 0x55 * eachByte);
        sums = (sums & 0x33 * eachByte) + (sums >> 2 & 0x33 * eachByte);
        return ((sums + (sums >> 4)) & 0x0f * eachByte) * eachByte;
    }

    std::uint64_t m_bits = 0;
};

} // namespace metro
