#include "core/storage/stored.h"

#include "core/text/plain_text.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString lockPathOf(const QString &path)
{
    return path + u".lock"_s;
}

} // namespace

StoredFile::StoredFile(QString path, qint64 limit)
    : m_path(std::move(path))
    , m_limit(limit)
{
}

QStringList StoredFile::savesIn(const QString &folder, const Report &report)
{
    const QFileInfo info(folder);
    if (info.isDir() && !QDir(folder).isReadable())
        report(Files::cannotOpenText(folder, tr("You do not have permission to read it.")));
    QStringList paths = QDir(folder).entryList({u"*.metro"_s}, QDir::Files, QDir::NoSort);
    for (QString &path : paths)
        path.prepend(folder + u'/');
    return paths;
}

void StoredFile::lock(Patience patience)
{
    // A lock goes with its folder, which somebody may have deleted.
    if (m_lock && QFile::exists(lockPathOf(m_path)))
        return;
    m_lock.reset();
    QDir().mkpath(QFileInfo(m_path).path());
    auto lock = std::make_unique<QLockFile>(lockPathOf(m_path));
    lock->setStaleLockTime(0);
    // The system refuses the removal while the owner lives. So this clears a lock that was cut off
    // or whose process number has been reused, and no other.
    if (lock->tryLock(static_cast<int>(patience.count()))
        || (lock->removeStaleLockFile() && lock->tryLock())) {
        m_lock = std::move(lock);
        return;
    }
    switch (lock->error()) {
    case QLockFile::LockFailedError: throw Failure(inUseText());
    case QLockFile::PermissionError:
        throw Failure(tr("You do not have permission to write in this folder."));
    default: throw Failure(tr("Nothing can be written in its folder. The disk may be full."));
    }
}

bool StoredFile::isLockedByAnother()
{
    if (m_lock || !QFile::exists(lockPathOf(m_path)))
        return false;
    // Only a lock whose owner is gone can be removed.
    return !QLockFile(lockPathOf(m_path)).removeStaleLockFile()
           && QFile::exists(lockPathOf(m_path));
}

void StoredFile::remove()
{
    QFile file(m_path);
    if (!file.remove() && file.exists())
        throw Failure(tr("The system reports: %1").arg(file.errorString()));
}

void StoredFile::moveTo(const QString &target)
{
    QDir().mkpath(QFileInfo(target).path());
    Files::move(m_path, target);
}

void StoredFile::readWith(const Parser &parse, const Report &report)
{
    const QFileInfo info(m_path);
    // A link that leads nowhere may lead to a disk that is away.
    if (!info.exists() && !info.isSymLink())
        return;
    try {
        if (info.exists() && !info.isFile())
            throw Failure(tr("It is not an ordinary file."));
        const QByteArray bytes = Files::read(m_path, m_limit);
        try {
            parse(bytes);
        } catch (const Failure &failure) {
            if (failure.kind() != Failure::Kind::Corrupt)
                throw;
            setAside(bytes, report);
        }
    } catch (const Failure &failure) {
        throw Failure(Files::cannotOpenText(m_path, failure.message()), failure.kind());
    }
}

void StoredFile::setAside(const QByteArray &corrupt, const Report &report)
{
    StoredFile guard(m_path, m_limit);
    if (!m_lock)
        guard.lock(briefly);
    if (Files::read(m_path, m_limit) != corrupt)
        throw Failure(inUseText());
    const QFileInfo info(m_path);
    const QString target = info.path() + u"/damaged/"_s
                           + QUuid::createUuid().toString(QUuid::Id128).first(8) + u'-'
                           + info.fileName();
    moveTo(target);
    report(tr("A damaged file was set aside as “%1”.")
               .arg(printable(QDir::toNativeSeparators(target))));
}

void StoredFile::writeIfReadable(const QByteArray &bytes, const Parser &parse)
{
    if (bytes.size() > m_limit)
        throw Failure(Files::tooLargeText(m_limit));
    parse(bytes);
    QDir().mkpath(QFileInfo(m_path).path());
    // A new file may be all that is left of its game. An update is made at every move.
    if (QFile::exists(m_path))
        Files::update(m_path, bytes);
    else
        Files::write(m_path, bytes);
}

} // namespace metro
