#pragma once

#include "core/game/recorded_game.h"
#include "core/storage/stored.h"

/// The files of the record, as docs/save-format.md describes them.
namespace metro::recordFormat {

inline constexpr int version = 2;

struct Entry {
    RecordedGame result;
    SavedGame game;

    bool operator==(const Entry &) const = default;
};

/// One finished game: a save with the extra key "record".
Format<Entry> entry();
/// Reads the same files several times as fast, since it leaves the moves alone. It cannot write.
Format<RecordedGame> summary();
/// The last RecordedGame::order that was given out.
Format<int> counter();
/// Version 1: all of release 1.0.0's results in one file.
Format<std::vector<RecordedGame>> resultList();

} // namespace metro::recordFormat
