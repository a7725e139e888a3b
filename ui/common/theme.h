#pragma once

#include "core/rules/seating.h"

#include <QColor>
#include <QPalette>

#include <optional>

namespace metro {

struct OwnerColours {
    QColor fill;
    /// Sets a line off from the tiles and the plan, which yellow and black need.
    QColor edge;
    /// For text and patterns on the fill.
    QColor ink;
};

/// The colours of everything on screen. A test holds their contrasts.
struct Theme {
    static const Theme &day();
    static const Theme &night();
    static const Theme &highContrast();
    /// For the board alone: this theme, light or dark, with nothing but what a game needs.
    const Theme &largePrint() const;
    /// The one that was last put to use().
    static const Theme &current();

    /// Makes this the theme of the application. The new palette tells every widget.
    void use() const;

    /// Without a @p colour it gives grey, for things that have no owner.
    OwnerColours owner(std::optional<Colour> colour) const;
    QPalette palette() const;

    /// No street plan, sleepers, lamps or shadows.
    bool isPlain = false;
    bool isDark = false;
    /// A narrow frame, and bold lines, marks and figures.
    bool isLargePrint = false;

    /// What the board and the cards lie on.
    QColor ground;
    QColor frame;
    /// For text on the ground and the frame.
    QColor onFrame;
    QColor brass;

    QColor street;
    QColor block;
    QColor park;
    QColor river;
    QColor grid;
    QColor tile;
    QColor rail;
    QColor sleeper;
    QColor arrow;

    QColor card;
    /// Fields and lists.
    QColor field;
    QColor activeRow;
    QColor text;
    QColor mutedText;
    QColor heading;
    QColor accent;
    QColor onAccent;

    std::array<OwnerColours, maxPlayers> owners;
};

/// @p share of @p front over @p back.
QColor blend(const QColor &front, const QColor &back, float share);
QColor withAlpha(QColor colour, float alpha);

} // namespace metro
