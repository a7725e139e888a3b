#pragma once

#include "core/game/saved_game.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>

namespace metro {

/// A game with its tie to the user's file.
struct Snapshot {
    SavedGame game;
    /// Empty for a game that was never saved.
    QString filePath;
    /// Of the file's bytes when they were last read or written, to notice another writer.
    QByteArray fileDigest;
    bool modified = false;

    bool operator==(const Snapshot &) const = default;
};

/// One window's autosave, in a folder that it shares with other windows. A lock file marks each
/// autosave that is in use.
class Autosave
{
public:
    /// A game that no window has open and that can be got back.
    struct Spare {
        QString path;
        QDateTime time;
        Players players;
    };

    static constexpr int version = 1;
    static constexpr int shelfSize = 20;

    explicit Autosave(const QString &folder);

    /// Takes over the newest autosave that no window is using. Damaged ones are set aside.
    std::optional<Snapshot> resume();
    /// These throw Failure.
    void write(const Snapshot &snapshot);
    void shelve(const Snapshot &snapshot);
    static Snapshot read(const QString &path);

    /// Shelved games and abandoned autosaves, newest first.
    std::vector<Spare> spares() const;
    /// Where resume() last put a damaged autosave, if it did.
    const QString &damagedPath() const { return m_damagedPath; }

private:
    void setAside(const QFileInfo &file);

    QDir m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QString m_damagedPath;
};

} // namespace metro
