#pragma once

#include "core/storage/failure.h"
#include "core/storage/files.h"

#include <QLockFile>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace metro {

/// Takes a sentence that the person should see once.
using Report = std::function<void(const QString &)>;
/// How long to wait for another window's lock.
using Patience = std::chrono::milliseconds;
/// For the window's thread, which tries again later, and for when there is no later.
inline constexpr Patience briefly{10};
inline constexpr Patience atLength{4000};

/// The part of Stored that is the same for every format.
class StoredFile
{
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    /// The paths of the .metro files in @p folder, in no order. It reports one that is unreadable.
    static QStringList savesIn(const QString &folder, const Report &report);
    static QString inUseText() { return tr("Another window is using it."); }

    const QString &path() const { return m_path; }
    /// Keeps other windows out for as long as this object lives. Throws Failure.
    void lock(Patience patience = {});
    bool isLockedByAnother();
    /// These throw Failure, and then change nothing. Nothing may be at @p target.
    void remove();
    void moveTo(const QString &target);

protected:
    using Parser = std::function<void(const QByteArray &)>;

    StoredFile(QString path, qint64 limit);
    void readWith(const Parser &parse, const Report &report);
    void writeIfReadable(const QByteArray &bytes, const Parser &parse);

private:
    void setAside(const QByteArray &corrupt, const Report &report);

    QString m_path;
    qint64 m_limit;
    std::unique_ptr<QLockFile> m_lock;
};

template <typename Value>
struct Format {
    /// Throws a Failure whose kind decides what happens to the file.
    std::function<Value(const QByteArray &)> parse;
    std::function<QByteArray(const Value &)> serialise;
    qint64 limit = maxSaveBytes;
};

/// A file of Metro's own, under the one rule of docs/save-format.md. All functions throw Failure
/// and then leave the file as it was. Objects are cheap, and each belongs to one thread.
template <typename Value>
class Stored : public StoredFile
{
public:
    Stored(const QString &path, Format<Value> format)
        : StoredFile(path, format.limit)
        , m_format(std::move(format))
    {
    }

    /// Nothing if there is no file. A corrupt one is set aside and reported, and is then no file.
    std::optional<Value> read(const Report &report)
    {
        std::optional<Value> value;
        readWith([&](const QByteArray &bytes) { value = m_format.parse(bytes); }, report);
        return value;
    }

    /// For one of many files, where a failure is only reported. Never write because of its answer.
    std::optional<Value> readOrReport(const Report &report)
    {
        try {
            return read(report);
        } catch (const Failure &failure) {
            report(failure.message());
            return std::nullopt;
        }
    }

    /// For a file that is new, or locked and already read. It makes the folder.
    void write(const Value &value) { writeIfReadable(m_format.serialise(value), m_format.parse); }

    /// Locks, reads, lets @p edit change the value or else a default one, and writes.
    void change(const std::function<void(Value &)> &edit, const Report &report,
                Patience patience = briefly)
    {
        Stored locked(path(), m_format);
        locked.lock(patience);
        Value value = locked.read(report).value_or(Value());
        edit(value);
        locked.write(value);
    }

private:
    Format<Value> m_format;
};

} // namespace metro
