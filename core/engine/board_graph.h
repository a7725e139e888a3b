#pragma once

#include "core/rules/position.h"

namespace metro {

/// A game as the player to move sees it: the free squares, and the track that joins them.
///
/// Tiles send trains every way about equally often, so it matters where track leads and hardly on
/// which side of a square it lies. The graph leaves sides out, and all places share what is
/// learned.
struct BoardGraph {
    /// A feature is a kind of thing and a grade of its size: kind * gradeCount + grade.
    using Feature = std::uint16_t;
    static constexpr int kindCount = 46;
    static constexpr int gradeCount = 20;
    static constexpr int featureCount = kindCount * gradeCount;
    /// The node of a link whose track leads to or from a station, and not a free square.
    static constexpr int noNode = tileCount;
    static constexpr int wholeOdds = 0xffff;

    struct Link {
        std::uint8_t node;
        Feature feature;
    };
    struct Node {
        Feature feature;
        std::array<Link, sideCount> exits;
        std::array<Link, sideCount> entries;
    };
    /// A running line, and where it waits.
    struct Train {
        Station station;
        int length;
        Link head;
        /// The share of the unlaid tiles that would send it to each exit, out of wholeOdds.
        std::array<std::uint16_t, sideCount> odds;
    };

    explicit BoardGraph(const Position &position);

    /// What holds for the whole board: the rules, the pile, and who will lay the last tile.
    std::array<Feature, 5> game;
    int nodeCount = 0;
    int trainCount = 0;
    std::array<Node, tileCount> nodes;
    std::array<Train, stationCount> trains;
};

} // namespace metro
