#pragma once

#include "core/game/series.h"
#include "core/storage/stored.h"

/// The file of one series, as docs/together.md describes it.

namespace metro::seriesFormat {

inline constexpr int version = 1;

Format<Series> series();

} // namespace metro::seriesFormat
