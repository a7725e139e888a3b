#pragma once

#include "core/rules/stations.h"

#include <QColor>
#include <QPalette>

namespace metro {

struct OwnerColours {
    QColor fill;
    /// Sets a line off from the tiles, which yellow and black need.
    QColor edge;
    /// For text and patterns on the fill.
    QColor ink;
};

/// The colours of everything that Metro paints itself.
struct Theme {
    static const Theme &light();
    static const Theme &dark();
    /// The one that suits a widget's palette.
    static const Theme &of(const QPalette &palette);

    /// Nobody's things are grey.
    OwnerColours owner(Seat seat) const;
    /// For Qt's own widgets, when the user picks this theme over the desktop's.
    QPalette palette() const;

    QColor frame;
    QColor onFrame;
    QColor gold;
    QColor tile;
    QColor emptySquare;
    QColor grid;
    QColor unusedTrack;
    QColor arrow;
    QColor window;
    QColor card;
    QColor activeRow;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    std::array<OwnerColours, maxPlayers> owners;
};

/// @p share of @p front over @p back.
QColor blend(const QColor &front, const QColor &back, float share);

} // namespace metro
