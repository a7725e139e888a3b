#pragma once

#include <cstdint>

namespace metro {

enum class SheetStyle : std::uint8_t {
    Ornate,
    /// Large type on bare paper, without ornament, portraits or chart.
    LargePrint
};

} // namespace metro
