#pragma once

namespace metro {

/// From now on, whatever the keyboard moves the focus to is scrolled into sight and gets a ring, in
/// every window. The style draws it.
void showKeyboardFocus();

} // namespace metro
