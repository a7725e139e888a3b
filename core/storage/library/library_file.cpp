#include "core/storage/library/library_file.h"

#include "core/game/plain_text.h"
#include "core/storage/files.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace Qt::StringLiterals;

namespace metro {

namespace {

bool isLibrary(Database &db)
{
    try {
        library::requireOwnFormat(db);
        return true;
    } catch (const Failure &failure) {
        if (failure.kind() != Failure::Kind::Corrupt)
            throw;
        return false;
    }
}

} // namespace

LibraryFile::LibraryFile(StoredPlaces places, ImportProgress progress)
    : m_places(std::move(places))
    , m_progress(std::move(progress))
    , m_copies(m_places.dataFolder)
{
}

QString LibraryFile::path() const
{
    return folder() + u"/library.sqlite"_s;
}

std::optional<quint64> LibraryFile::identityOfFile() const
{
#ifdef Q_OS_UNIX
    struct stat status {
    };
    const bool exists = ::stat(QFile::encodeName(path()).constData(), &status) == 0;
    return exists ? std::optional<quint64>(status.st_ino) : std::nullopt;
#else
    // Windows lets nobody delete or replace a file that is open.
    return QFile::exists(path()) ? std::optional<quint64>(0) : std::nullopt;
#endif
}

void LibraryFile::use(const Work &work)
{
    try {
        work(opened());
    } catch (const Failure &failure) {
        if (failure.kind() != Failure::Kind::Corrupt)
            throw;
        setAside();
        work(opened());
    }
}

std::pair<int, qint64> LibraryFile::edition()
{
    qint64 version = 0;
    use([&](Database &db) { version = db.value("PRAGMA data_version").toLongLong(); });
    return {m_timesOpened, version};
}

Database &LibraryFile::opened()
{
    // A connection to a file that was read-only stays so, whatever becomes of the file.
    if (m_wasReadOnly && !isLost() && QFileInfo(path()).isWritable())
        m_db.reset();
    if (!m_db || isLost())
        open();
    m_db->setWait(m_wait);
    // A file that is cut down to nothing while it is open fails here too.
    library::requireOwnFormat(*m_db);
    library::completeTables(*m_db);
    if (!m_hasImported) {
        for (const Notice &notice : importEarlierReleases(*m_db, m_places, m_progress))
            m_notices.push_back(notice);
        m_hasImported = true;
    }
    return *m_db;
}

void LibraryFile::createWith(const std::function<void(const QString &)> &fill) const
{
    const QString fresh = path() + u'.' + newId();
    const auto cleanUp = qScopeGuard([&] { Files::remove(fresh); });
    fill(fresh);
    if (!QFile::exists(fresh) || QFile::exists(path()))
        return;
    // SQLite would roll the journal of the former file back into this one.
    Files::remove(path() + u"-journal"_s);
    if (!Files::persist([&] { return QFile::rename(fresh, path()) || QFile::exists(path()); }))
        throw Failure(Files::notWholeText());
}

void LibraryFile::open()
{
    QDir().mkpath(folder());
    bool isWrittenAgain = false;
    if (!QFile::exists(path())) {
        createWith([&](const QString &fresh) {
            if (m_db) {
                m_db->copyTo(fresh);
                isWrittenAgain = !QFile::exists(path());
            } else if (const std::optional<QDate> day = m_copies.bringBack(fresh)) {
                m_notices.emplace_back([day] {
                    return tr("Metro’s library was damaged or missing, so its copy of %1 has taken "
                              "its place.")
                        .arg(QLocale().toString(*day, QLocale::LongFormat));
                });
            } else {
                Database blank(fresh);
                library::completeTables(blank);
            }
        });
    }
    const std::optional<quint64> identity = identityOfFile();
    if (!identity)
        throw Failure(Files::notWholeText());
    auto db = std::make_unique<Database>(path());
    db->setWait(m_wait);
    // The former connection may hold the only copy, so it is kept until a library has followed it.
    if (m_db && !isLibrary(*db)) {
        db.reset();
        moveToDamaged();
        open();
        return;
    }
    if (m_db && !isWrittenAgain) {
        // Another file has taken its place, and may lack what this window has seen.
        try {
            library::completeTables(*db);
            db->write([&] { Backup::add(*db, *m_db, Backup::Erased::StayAway); });
        } catch (const Failure &failure) {
            if (failure.kind() == Failure::Kind::Unavailable)
                throw;
        }
    }
    m_db = std::move(db);
    m_identity = identity;
    m_wasReadOnly = !QFileInfo(path()).isWritable();
    ++m_timesOpened;
}

void LibraryFile::setAside()
{
    // Another window may have done so already.
    const bool isStillThere = !isLost();
    m_db.reset();
    if (isStillThere)
        moveToDamaged();
}

void LibraryFile::moveToDamaged()
{
    QDir().mkpath(folder() + u"/damaged"_s);
    const QString target = folder() + u"/damaged/library-"_s + newId().left(8) + u".sqlite"_s;
    Files::move(path(), target);
    m_notices.emplace_back([target] {
        return tr("A damaged library was set aside as “%1”.")
            .arg(printable(QDir::toNativeSeparators(target)));
    });
}

} // namespace metro
