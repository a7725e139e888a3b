#pragma once

#include "core/storage/earlier/import.h"
#include "core/storage/earlier/readers.h"

namespace metro::earlier {

/// Works out the people, origins and verdicts that release 2.0.0 would have shown for @p home, and
/// stores them. It must run inside Database::write().
void migrate(Database &db, Home home, const ImportProgress &progress);

} // namespace metro::earlier
