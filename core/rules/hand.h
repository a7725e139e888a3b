#pragma once

#include "core/rules/rules.h"
#include "core/rules/tile.h"

#include <algorithm>

namespace metro {

/// Up to three tiles, oldest first.
class Hand
{
public:
    Hand() = default;
    explicit Hand(Tile tile) { add(tile); }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Tile operator[](int slot) const { return m_tiles[slot]; }
    const Tile *begin() const { return m_tiles.data(); }
    const Tile *end() const { return m_tiles.data() + m_size; }
    bool contains(Tile tile) const { return std::find(begin(), end(), tile) != end(); }

    /// Each design once, in an order that doesn't depend on when the tiles came.
    IndexSet designs() const
    {
        IndexSet set;
        for (const Tile tile : *this)
            set.insert(tile.design());
        return set;
    }

    void add(Tile tile) { m_tiles[m_size++] = tile; }

    /// Takes out the oldest copy of @p tile, which must be there.
    void remove(Tile tile)
    {
        bool found = false;
        for (int slot = 0; slot + 1 < maxHandSize; ++slot) {
            found = found || m_tiles[slot] == tile;
            if (found)
                m_tiles[slot] = m_tiles[slot + 1];
        }
        m_tiles.back() = Tile();
        --m_size;
    }

    bool operator==(const Hand &) const = default;

private:
    std::array<Tile, maxHandSize> m_tiles{};
    std::uint8_t m_size = 0;
};

} // namespace metro
