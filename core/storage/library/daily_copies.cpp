#include "core/storage/library/daily_copies.h"

#include "core/storage/files.h"
#include "core/storage/library/schema.h"
#include "core/storage/lock.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr int copiesKept = 3;

QDate dayOfLastCopy(Database &db)
{
    return db.value("SELECT value FROM upkeep WHERE key = 'copied'").toDate();
}

QString lastErased(Database &db)
{
    return db.value("SELECT value FROM upkeep WHERE key = 'erased'").toString();
}

/// Somebody who is erased while the copy is being made stays noted.
void noteCopy(Database &db, const QString &erased)
{
    db.write([&] {
        db.run("REPLACE INTO upkeep VALUES ('copied', ?)", {QDate::currentDate()});
        db.run("DELETE FROM upkeep WHERE key = 'erased' AND value = ?", {erased});
    });
}

} // namespace

DailyCopies::DailyCopies(const QString &dataFolder)
    : m_folder(dataFolder + u"/copies"_s)
{
}

QString DailyCopies::pathOf(int number) const
{
    return m_folder + u"/library-"_s + QString::number(number) + u".sqlite"_s;
}

bool DailyCopies::lacksToday(Database &db) const
{
    return dayOfLastCopy(db) != QDate::currentDate() || !QFile::exists(pathOf(1));
}

bool DailyCopies::holdErased(Database &db)
{
    return !lastErased(db).isEmpty();
}

void DailyCopies::make(Database &db) const
{
    Lock lock(m_folder);
    if (!lock.take(u"copies"_s))
        return;
    const QString erased = lastErased(db);
    const QString fresh = pathOf(0);
    Files::remove(fresh);
    Files::remove(fresh + u"-journal"_s);
    db.copyTo(fresh);
    {
        Database copy(fresh);
        noteCopy(copy, erased);
    }
    const bool isNewDay = lacksToday(db);
    for (int number = copiesKept; number > 1; --number) {
        if (!erased.isEmpty())
            Files::remove(pathOf(number));
        else if (isNewDay && QFile::exists(pathOf(number - 1)))
            Files::move(pathOf(number - 1), pathOf(number));
    }
    Files::move(fresh, pathOf(1));
    noteCopy(db, erased);
}

std::optional<QDate> DailyCopies::bringBack(const QString &path) const
{
    for (int number = 1; number <= copiesKept; ++number) {
        if (!QFile::exists(pathOf(number)))
            continue;
        try {
            Database copy(pathOf(number));
            library::requireSound(copy);
            copy.copyTo(path);
            return dayOfLastCopy(copy);
        } catch (const Failure &failure) {
            if (failure.kind() == Failure::Kind::Unavailable)
                throw;
        }
    }
    return std::nullopt;
}

} // namespace metro
