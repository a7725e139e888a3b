#pragma once

#include "core/storage/library/database.h"

/// The library's tables, which docs/library.md explains. Every function throws Failure.
namespace metro::library {

inline constexpr int formatVersion = 3;
/// "Mtro". SQLite keeps it in the file's header.
inline constexpr int applicationId = 0x4d74726f;

/// Adds the tables that a new database lacks, or a library of an earlier version.
void completeTables(Database &db);
/// Refuses what is no library, or a newer one. It is quick enough for every use.
void requireOwnFormat(Database &db);
/// Also reads every page, and refuses any table, trigger or view that Metro would not have made.
void requireSound(Database &db);

} // namespace metro::library
