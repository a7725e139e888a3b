#include "core/storage/lock.h"

#include "core/storage/files.h"

#include <QDir>

namespace metro {

Lock::Lock(QString folder)
    : m_folder(std::move(folder))
{
}

QString Lock::pathOf(const QString &name) const
{
    return m_folder + u'/' + Files::nameFor(name) + QStringLiteral(".lock");
}

bool Lock::take(const QString &name)
{
    if (m_file && m_name == name) {
        if (QFile::exists(pathOf(name)))
            return true;
        // Somebody has deleted the folder.
        release();
    }
    if (isHeldElsewhere(name))
        return false;
    QDir().mkpath(m_folder);
    auto file = std::make_unique<QLockFile>(pathOf(name));
    file->setStaleLockTime(0);
    if (!file->tryLock() && file->error() == QLockFile::LockFailedError)
        return !QFileInfo(m_folder).isWritable();
    m_name = name;
    m_file = file->isLocked() ? std::move(file) : nullptr;
    return true;
}

bool Lock::isHeldElsewhere(const QString &name) const
{
    const QString path = pathOf(name);
    if ((m_file && m_name == name) || !QFile::exists(path) || !QFileInfo(m_folder).isWritable())
        return false;
    // The system refuses the removal while the owner lives. So this clears a lock that was cut off
    // or whose process number has been reused, and no other.
    return !QLockFile(path).removeStaleLockFile() && QFile::exists(path);
}

} // namespace metro
