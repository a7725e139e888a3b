#pragma once

class QAbstractScrollArea;

namespace metro {

/// The least width and height of a control, in pixels. That is about 8 mm on an ordinary screen.
inline constexpr int fingertipSize = 32;

/// A finger scrolls @p area from anywhere on it, and presses no button by doing so.
void scrollByFinger(QAbstractScrollArea &area);

} // namespace metro
