#pragma once

#include "core/storage/snapshot.h"

#include <QDateTime>

namespace metro {

/// A game that is on a table, or was left there or put aside.
struct KeptGame {
    QString path;
    Snapshot snapshot;
    QDateTime time;
    /// Whether a window, this one included, has it on its table.
    bool isOpen = false;
};

/// One window's autosave, in a folder that it shares with other windows. Each game has a file of
/// its own, so no game is ever written over another. A lock marks the files that are in use.
class Autosave
{
public:
    Autosave(QString folder, Report report);

    /// Every game worth keeping in @p folder, the latest first. For any thread.
    static std::vector<KeptGame> games(const QString &folder, const Report &report);
    /// Throws Failure if a window has the game open.
    static void erase(const QString &path);

    const QString &folder() const { return m_folder; }
    /// Empty until the game on the table has a file.
    QString path() const { return m_file ? m_file->path() : QString(); }

    /// Takes over a game that a window left on its table: first one of @p wantedFile, then unsaved
    /// work, then the latest.
    std::optional<Snapshot> resume(const QString &wantedFile = {});
    /// Throws Failure.
    void write(const Snapshot &snapshot);
    /// Whether the file on the disk is there and says just this.
    bool holds(const Snapshot &snapshot);

    /// These end the present game's file. The next write() begins another.
    void putAside(const SavedGame &game);
    void drop();

    /// Removes the copies of @p game that have no move that it lacks. It must be safe elsewhere.
    void dropCopiesWithin(const SavedGame &game);
    /// Removes @p kept if it still says the same, once a write() has made its successor safe.
    void succeed(const KeptGame &kept) { m_predecessor = kept; }
    std::vector<KeptGame> otherCopies(const SavedGame &game) const;
    /// Whether a copy of @p game was put aside with moves that it lacks.
    bool hasCopyBeyond(const SavedGame &game) const;

private:
    QString newPathIn(const QString &folder, const SavedGame &game) const;
    QStringList copiesOf(const SavedGame &game) const;
    void removeIf(const QString &path, const std::function<bool(const Snapshot &)> &isSpare);

    QString m_folder;
    Report m_report;
    std::optional<Stored<Snapshot>> m_file;
    std::optional<KeptGame> m_predecessor;
};

} // namespace metro
