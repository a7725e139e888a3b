#pragma once

#include "core/game/person.h"
#include "core/storage/stored.h"

/// The file of profiles, as docs/save-format.md describes it.

namespace metro::peopleFormat {

inline constexpr int version = 1;

Format<Profiles> profiles();

} // namespace metro::peopleFormat
