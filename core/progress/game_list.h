#pragma once

#include "core/storage/autosave.h"
#include "core/storage/record.h"

namespace metro {

/// One game, wherever it is stored. It has one of the two sources, or both.
struct ListedGame {
    /// How it ended, or how it stands.
    RecordedGame summary;
    bool isFinished = true;
    bool isOnRecord = false;
    /// Its autosave. Shared, since a list may have 50,000 rows and most have none.
    std::shared_ptr<const KeptGame> kept{};

    bool hasMoves() const { return kept || summary.deck; }
    bool isOpen() const { return kept && kept->isOpen; }
};

/// Every game once: the unfinished ones first, and the latest first among each kind. As slow as
/// Record::games().
std::vector<ListedGame> listGames(const Record &record, const QString &autosaveFolder,
                                  const Report &report,
                                  const std::function<bool()> &cancelled = {});

/// Records the games that were put aside while the record could not take them.
void recordMissedEndings(const Record &record, const QString &autosaveFolder, const Report &report);

} // namespace metro
