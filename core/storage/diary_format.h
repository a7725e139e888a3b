#pragma once

#include "core/game/diary.h"
#include "core/storage/stored.h"

/// The file of daily results and solved puzzles, as docs/save-format.md describes it.

namespace metro::diaryFormat {

inline constexpr int version = 1;

Format<Diaries> diaries();

} // namespace metro::diaryFormat
