#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <functional>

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
    /// Like write(), for what is not a save: it refuses to take the place of one.
    static void writeExport(const QString &path, const QByteArray &bytes);
    /// Renames, and never falls back on a copy.
    static void move(const QString &path, const QString &target);
    /// A file that cannot be removed is left alone.
    static void remove(const QString &path);
    /// Returns whether @p attempt succeeded. On Windows it gets 300 ms, since nothing can be
    /// renamed or removed there while a virus scanner or a sync tool has it open.
    static bool persist(const std::function<bool()> &attempt);

    /// Whether a game, a library or a backup of Metro's is at @p path, even a damaged or newer one.
    /// So is anything that cannot be read.
    static bool mayHoldGame(const QString &path);
    /// Whether both paths lead to one file, through links of either kind.
    static bool isSame(const QString &one, const QString &other);
    static QByteArray digestOf(const QByteArray &bytes);
    /// Whether a save is at @p path, and its bytes have this @p digest.
    static bool hasDigest(const QString &path, const QByteArray &digest);
    /// A file name that stands for any text.
    static QString nameFor(const QString &text);

    static QString systemText(const QString &cause);
    static QString notWholeText();
    static QString holdsGameText();
    static QString tooLargeText(qint64 limit);
    static QString cannotOpenText(const QString &path, const QString &cause);
    static QString cannotWriteText(const QString &path, const QString &cause);
};

} // namespace metro
