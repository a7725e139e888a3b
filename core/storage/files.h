#pragma once

#include <QByteArray>
#include <QCoreApplication>

namespace metro {

inline constexpr qint64 maxSaveBytes = qint64{1} << 20;

/// Reading and writing whole files. The functions throw Failure with the cause alone, since the
/// caller knows what the file is for.
class Files
{
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// Stops as soon as @p limit is passed, so pipes and devices are safe.
    static QByteArray read(const QString &path, qint64 limit = maxSaveBytes);
    /// Replaces the file completely or not at all.
    static void write(const QString &path, const QByteArray &bytes);

    static QString tooLargeText(qint64 limit);
    static QString cannotOpenText(const QString &path, const QString &cause);
    static QString cannotWriteText(const QString &path, const QString &cause);
};

} // namespace metro
