#pragma once

#include "core/rules/hand.h"
#include "core/rules/position.h"
#include "core/rules/random.h"

#include <algorithm>
#include <atomic>
#include <vector>

namespace metro {

/// A hash of what a remembered answer depends on.
class MemoKey
{
public:
    /// For the tiles that @p position has beyond the squares that were @p taken when a search
    /// began.
    MemoKey(const Position &position, SquareSet taken)
    {
        for (const Square square : position.board().occupied() - taken)
            *this = with(square * designCount + position.board().tileAt(square).design());
        // Different tiles can be turned to look alike, and then leave different ones unlaid.
        if (position.rules().rotation) {
            for (const int copies : position.unlaidTiles())
                m_hash = 7 * m_hash + static_cast<std::uint64_t>(copies);
            *this = with(0);
        }
    }

    MemoKey with(int number) const
    {
        MemoKey key = *this;
        key.m_hash = Random(m_hash + static_cast<std::uint64_t>(number)).next();
        return key;
    }

    /// The order of the tiles does not matter.
    MemoKey with(const Hand &hand) const
    {
        MemoKey key = with(hand.size());
        for (const Tile tile : hand)
            key.m_hash += Random(static_cast<std::uint64_t>(tile.design())).next();
        return key.with(0);
    }

    std::uint64_t hash() const { return m_hash; }

private:
    std::uint64_t m_hash = ~std::uint64_t{0};
};

/// Remembers answers, because imagined games often reach the same board. Threads share it without
/// locks. An answer follows from its key alone, so it does not matter which thread found it or
/// whether it was forgotten.
class Memo
{
public:
    /// Answers lie within this much of zero.
    static constexpr int range = 1 << 19;

    explicit Memo(std::size_t size)
        : m_slots(size)
    {
    }

    template <typename Work>
    int answer(MemoKey key, const Work &work) const
    {
        // The low bits of a slot hold the answer, and the others the high bits of the hash.
        constexpr std::uint64_t lowBits = 2 * range - 1;
        std::atomic<std::uint64_t> &slot =
            m_slots[(key.hash() & lowBits) * m_slots.size() / (lowBits + 1)];
        const std::uint64_t entry = slot.load(std::memory_order_relaxed);
        if ((entry ^ key.hash()) <= lowBits)
            return static_cast<int>(entry & lowBits) - range;
        const int found = std::clamp(work(), -range, range - 1);
        slot.store((key.hash() & ~lowBits) + static_cast<std::uint64_t>(found + range),
                   std::memory_order_relaxed);
        return found;
    }

private:
    mutable std::vector<std::atomic<std::uint64_t>> m_slots;
};

} // namespace metro
