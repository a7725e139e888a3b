#pragma once

#include "core/model/game_model.h"
#include "core/storage/autosave.h"

namespace metro {

/// Ties the game on the table to the user's file and to the autosave. It asks no questions.
class GameDocument : public QObject
{
    Q_OBJECT

public:
    GameDocument(GameModel &model, const QString &autosaveFolder, QObject *parent = nullptr);

    /// Empty for a game that was never saved.
    const QString &filePath() const { return m_filePath; }
    /// Whether the autosave holds the game as it is now.
    bool isAutosaved() const { return m_autosaved; }
    const Autosave &autosave() const { return m_autosave; }
    /// Whether something else has written to the file since it was opened or saved.
    bool fileChangedOnDisk() const;

    /// Goes on from where the last window stopped, if there is such a game.
    bool resume();
    /// Reads a save without putting it on the table. Throws Failure.
    static Snapshot read(const QString &path);
    /// These put another game on the table, and shelve the present one if it has unsaved changes.
    void replace(const Snapshot &next);
    void start(const SavedGame &game);
    /// Throws Failure, and then changes nothing.
    void recover(const Autosave::Spare &spare);

    /// Throws Failure, and then changes nothing.
    void saveAs(const QString &path);
    /// Shelves the unsaved changes and goes back to the file, so that the next start does too.
    void discardChanges();

signals:
    /// The file's name or the modified state may have changed.
    void changed();
    /// Sent once for a run of failures.
    void autosaveFailed(const QString &cause);

private:
    Snapshot snapshot() const;
    void adopt(const Snapshot &next);
    void reportOnce(const QString &cause);
    void writeAutosave();

    GameModel &m_model;
    Autosave m_autosave;
    QString m_filePath;
    QByteArray m_fileDigest;
    bool m_autosaved = true;
};

} // namespace metro
