#pragma once

#include "core/text/narrator.h"

namespace metro {

/// What the last tiles did, as a few short rows.
class Story
{
    Q_DECLARE_TR_FUNCTIONS(Story)

public:
    struct Placement {
        Position before;
        Move move;
    };

    struct Row {
        Seat mover = 0;
        Square square = 0;
        /// Nothing for a tile that touched no line.
        std::optional<LineChange> change;
    };

    /// A row for the biggest effect of each tile, and then others until there are @p count. The
    /// biggest come first: points for a line that ended, and else passages gained.
    static std::vector<Row> rowsOf(const std::vector<Placement> &placements, int count);

    static QString sentence(const Narrator &narrator, const Row &row);
    /// For where the sentence has no room.
    static QString brief(const Row &row);
};

} // namespace metro
