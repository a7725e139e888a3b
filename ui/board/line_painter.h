#pragma once

#include "core/rules/route.h"
#include "ui/board/board_picture.h"
#include "ui/common/theme.h"

#include <QRectF>

class QPainter;

namespace metro {

/// All that the look of one line depends on, so that an equal drawing needs no repaint.
struct LineDrawing {
    enum class Weight : std::uint8_t { Finished, Running, Lit };
    struct Passage {
        Gate gate;
        int bend;

        bool operator==(const Passage &) const = default;
    };

    static LineDrawing of(const BoardPicture &picture, Station station);
    /// Track that no owned line runs over, lit.
    static LineDrawing ofStretch(const Board &board, const Route &route);

    LineDrawing lit() const;
    int length() const { return static_cast<int>(passages.size()); }
    /// Rectangles that together hold all of its ink.
    QList<QRectF> areas() const;

    std::vector<Passage> passages;
    std::optional<Colour> colour;
    bool isFinished = false;
    Weight weight = Weight::Running;
    bool patterns = false;

    bool operator==(const LineDrawing &) const = default;
};

/// A running line ends in its owner's emblem, which holds its length.
void paintLine(QPainter &painter, const Theme &theme, const LineDrawing &line);
/// Only its first @p passages, while it grows.
void paintLine(QPainter &painter, const Theme &theme, const LineDrawing &line, qreal passages);

} // namespace metro
