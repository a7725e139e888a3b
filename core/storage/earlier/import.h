#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace metro {

class Database;

/// Where Metro keeps things on this computer.
struct StoredPlaces {
    static StoredPlaces ofThisUser();

    QString dataFolder;
    /// Where releases 1.0.0 and 2.0.0 kept the settings.
    QString earlierSettings{};
};

/// Told how many of how many steps are done.
using ImportProgress = std::function<void(int, int)>;

/// Takes what releases 1.0.0 and 2.0.0 left into @p db in one transaction, and then moves their
/// files to the folder "earlier-releases". A file that it has taken before adds nothing. It returns
/// a notice for each file that it cannot read and has not reported before. Throws Failure.
///
/// This header is the only one of its folder that others may include.
std::vector<std::function<QString()>>
importEarlierReleases(Database &db, const StoredPlaces &places, const ImportProgress &progress);

/// The language that those releases were set to, for what is shown while the import runs.
QString earlierLanguage(const StoredPlaces &places);

} // namespace metro
