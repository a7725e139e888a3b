#include "core/storage/files.h"

#include "core/game/plain_text.h"
#include "core/storage/failure.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>
#else
#include <io.h>
#endif

namespace metro {

namespace {

/// QSaveFile ignores a failed sync, which is where network and thin disks say that they are full.
bool syncContents(const QSaveFile &file)
{
#ifdef Q_OS_UNIX
    // Some file systems cannot sync at all.
    return ::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#else
    return ::_commit(file.handle()) == 0;
#endif
}

std::filesystem::path systemPath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

/// QSaveFile syncs the contents but not the rename, which a power cut could then take back.
void syncFolder([[maybe_unused]] const QString &folder)
{
#ifdef Q_OS_UNIX
    const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
#endif
}

} // namespace

QByteArray Files::read(const QString &path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Failure(tr("The file does not exist."));
    if (info.isDir())
        throw Failure(tr("It is a folder, not a file."));
    if (!info.isReadable())
        throw Failure(tr("You do not have permission to read it."));

    QFile file(path);
    QByteArray bytes;
    // read() makes room for all that it may get, so it is only for what has no known size.
    if (file.open(QIODevice::ReadOnly) && info.size() <= limit)
        bytes = info.size() > 0 ? file.readAll() : file.read(limit + 1);
    if (file.error() != QFileDevice::NoError)
        throw Failure(systemText(file.errorString()));
    if (std::max<qint64>(info.size(), bytes.size()) > limit)
        throw Failure(tooLargeText(limit));
    bytes.squeeze();
    return bytes;
}

void Files::write(const QString &path, const QByteArray &bytes)
{
    const QFileInfo info(path);
    const QFileInfo folder(info.absolutePath());
    if (info.isDir())
        throw Failure(tr("It is a folder, not a file."));
    if (!folder.isDir())
        throw Failure(tr("The folder does not exist."));
    if (info.exists() && !info.isWritable())
        throw Failure(tr("The file is read-only."));
    // Saving would put a plain file in the place of the device or pipe.
    if (info.exists() && !info.isFile())
        throw Failure(tr("It is not an ordinary file."));

    QString cause;
    const bool isWritten = persist([&] {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) && !folder.isWritable())
            throw Failure(tr("You do not have permission to write in this folder."));
        // On a full disk commit() alone may report success for a cut file (QTBUG-75077). Nor does
        // Qt know the cause of a write that stopped halfway.
        if (file.isOpen()
            && (file.write(bytes) != bytes.size() || !file.flush() || !syncContents(file)))
            throw Failure(notWholeText());
        const bool isDone = file.isOpen() && file.commit();
        cause = file.errorString();
        return isDone;
    });
    if (!isWritten)
        throw Failure(systemText(cause));
    syncFolder(info.absolutePath());
}

bool Files::persist(const std::function<bool()> &attempt)
{
#ifdef Q_OS_WIN
    for (const int milliseconds : {20, 40, 80, 160}) {
        if (attempt())
            return true;
        QThread::msleep(milliseconds);
    }
#endif
    return attempt();
}

void Files::remove(const QString &path)
{
    persist([&] { return QFile::remove(path) || !QFile::exists(path); });
}

void Files::writeExport(const QString &path, const QByteArray &bytes)
{
    if (mayHoldGame(path))
        throw Failure(holdsGameText());
    write(path, bytes);
}

void Files::move(const QString &path, const QString &target)
{
    std::error_code error;
    const bool isMoved = persist([&] {
        std::filesystem::rename(systemPath(path), systemPath(target), error);
        return !error;
    });
    if (!isMoved)
        throw Failure(systemText(QString::fromLocal8Bit(error.message())));
    syncFolder(QFileInfo(target).path());
}

bool Files::mayHoldGame(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return false;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return true;
    QByteArray bytes = file.read(maxSaveBytes);
    if (bytes.isEmpty() || bytes.startsWith("%PDF") || bytes.startsWith("\x89PNG")
        || bytes.startsWith("<?xml"))
        return false;
    if (bytes.startsWith("SQLite format 3"))
        return true;
    // Without the zeros, UTF-16 and UTF-32 read as ASCII.
    bytes.replace(QByteArray(1, 0), QByteArray());
    return path.endsWith(u".metro", Qt::CaseInsensitive) || bytes.contains("\"metro-save\"")
           || bytes.contains("\"metro-record\"");
}

bool Files::isSame(const QString &one, const QString &other)
{
    std::error_code error;
    return !one.isEmpty() && !other.isEmpty()
           && (QFileInfo(one).absoluteFilePath() == QFileInfo(other).absoluteFilePath()
               || std::filesystem::equivalent(systemPath(one), systemPath(other), error));
}

QByteArray Files::digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

bool Files::hasDigest(const QString &path, const QByteArray &digest)
{
    try {
        return QFileInfo(path).isFile() && digestOf(read(path)) == digest;
    } catch (const Failure &) {
        return false;
    }
}

QString Files::nameFor(const QString &text)
{
    return QString::fromLatin1(digestOf(text.toUtf8()).first(16).toHex());
}

QString Files::systemText(const QString &cause)
{
    return tr("The system reports: %1").arg(cause);
}

QString Files::notWholeText()
{
    return tr("It could not be written whole. The disk may be full.");
}

QString Files::holdsGameText()
{
    return tr("A saved game may be in this file, so it is left as it is.");
}

QString Files::tooLargeText(qint64 limit)
{
    return tr("It is larger than the limit of %1 MiB.").arg(limit >> 20);
}

QString Files::cannotOpenText(const QString &path, const QString &cause)
{
    return tr("Cannot open “%1”. %2").arg(printable(QDir::toNativeSeparators(path)), cause);
}

QString Files::cannotWriteText(const QString &path, const QString &cause)
{
    return tr("Cannot write “%1”. %2").arg(printable(QDir::toNativeSeparators(path)), cause);
}

} // namespace metro
