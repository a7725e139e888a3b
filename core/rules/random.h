#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace metro {

/// The SplitMix64 generator. The standard library's distributions and shuffle differ between
/// platforms, and a deal number or seed must mean the same everywhere.
class Random
{
public:
    constexpr explicit Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    /// One of many unrelated sequences that belong to @p seed.
    constexpr Random(std::uint64_t seed, std::uint64_t stream)
        : m_state(Random(Random(seed).next() + stream).next())
    {
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e37'79b9'7f4a'7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58'476d'1ce4'e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d0'49bb'1331'11eb;
        return bits ^ (bits >> 31);
    }

    /// A number from 0 to @p bound - 1.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    template <typename T>
    constexpr void shuffle(std::span<T> items)
    {
        for (int count = static_cast<int>(items.size()); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace metro
