#pragma once

#include <QPainterPath>

#include <string_view>

namespace metro {

/// Reads SVG path data: M, L, H, V, C, S, Q, A and Z, absolute or relative. The path fills by the
/// non-zero rule, as in SVG. Data with any fault in it gives an empty path.
QPainterPath vectorPath(std::string_view data);

} // namespace metro
