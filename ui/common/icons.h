#pragma once

#include <QIcon>

namespace metro {

enum class Icon : std::uint8_t {
    Home,
    Undo,
    Redo,
    Hint,
    Settings,
    Rotate,
    OwnLines,
    Peek,
    Hide,
    RemoveSeat,
    Earlier,
    Later
};

/// A line drawing in the colour of the text, or in brass for the dark ground.
QIcon lineIcon(Icon icon, bool onGround = false);
/// The same drawing as resources/icons/metro.svg.
QIcon applicationIcon();

} // namespace metro
