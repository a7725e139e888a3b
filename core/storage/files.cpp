#include "core/storage/files.h"

#include "core/storage/failure.h"
#include "core/text/plain_text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace metro {

namespace {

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
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(limit + 1) : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw Failure(tr("The system reports: %1").arg(file.errorString()));
    if (bytes.size() > limit)
        throw Failure(tooLargeText(limit));
    return {bytes.constData(), bytes.size()};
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

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) && !folder.isWritable())
        throw Failure(tr("You do not have permission to write in this folder."));
    // On a full disk commit() alone may report success for a cut file (QTBUG-75077). Nor does Qt
    // know the cause of a write that stopped halfway.
    if (file.isOpen() && (file.write(bytes) != bytes.size() || !file.flush()))
        throw Failure(tr("It could not be written whole. The disk may be full."));
    if (!file.isOpen() || !file.commit())
        throw Failure(tr("The system reports: %1").arg(file.errorString()));
    syncFolder(folder.filePath());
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
