#pragma once

#include "core/progress/person.h"
#include "core/storage/library/database.h"

namespace metro {

/// What a backup added to the library.
struct Restored {
    int games = 0;
    int people = 0;
    /// Those of them who had been erased here.
    std::vector<Person> returned{};
    /// Somebody who is new here, and the id of the person of the same name who was here before.
    std::vector<std::pair<Person, QString>> namesakes{};
};

/// The whole library in one file: SQLite's file, and after it the SHA-256 of that. The functions
/// throw Failure, and then have changed nothing.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    static constexpr qint64 mostBytes = qint64{256} << 20;

    /// Replaces an earlier backup at @p path, and nothing else.
    static void write(Database &db, const QString &path);
    /// Adds the backup at @p path to @p db. A library's own file will do as well.
    static Restored restore(Database &db, const QString &path);

    enum class Erased : std::uint8_t { StayAway, ComeBack };
    /// Adds all that @p source has and @p db lacks. It must run inside Database::write().
    static Restored add(Database &db, Database &source, Erased erased);
};

} // namespace metro
