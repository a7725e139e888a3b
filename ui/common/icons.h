#pragma once

#include <QIcon>

namespace metro {

/// A line drawing in the colour of a button's text, sharp at any scale, such as "home" or "rotate".
/// With @p onGround it is brass, for the dark ground of the toolbar.
QIcon lineIcon(std::string_view name, bool onGround = false);
/// The same drawing as resources/icons/metro.svg.
QIcon applicationIcon();

} // namespace metro
