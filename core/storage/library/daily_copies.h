#pragma once

#include "core/storage/library/database.h"

namespace metro {

/// Copies of the library from the last few days on which it was used.
class DailyCopies
{
public:
    explicit DailyCopies(const QString &dataFolder);

    /// Whether somebody has been erased since the copies were made.
    static bool holdErased(Database &db);
    /// Makes today's copy, or makes it again. If somebody has been erased, it also deletes the
    /// older copies. Throws Failure.
    void make(Database &db) const;

    /// Copies the newest that is sound to @p path, and returns its date. Throws Failure.
    std::optional<QDate> bringBack(const QString &path) const;

private:
    bool lacksToday(Database &db) const;
    /// The newest has the number 1.
    QString pathOf(int number) const;

    QString m_folder;
};

} // namespace metro
