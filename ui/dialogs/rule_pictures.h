#pragma once

#include "core/rules/rules.h"
#include "ui/common/theme.h"

#include <QImage>

namespace metro {

enum class RulePicture : std::uint8_t { Legal, NotTouching, ShortLine, CrossedTwice, Doubled };

/// A corner of a real board that shows one rule, @p width pixels wide and square.
QImage rulePicture(RulePicture which, const Rules &rules, const Theme &theme, int width);

} // namespace metro
