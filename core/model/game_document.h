#pragma once

#include "core/model/game_model.h"
#include "core/storage/autosave.h"
#include "core/storage/record.h"
#include "core/storage/retrier.h"

namespace metro {

/// Ties the game on the table to the user's file, the autosave and the record. It asks no
/// questions, and tries again whatever could not be written.
class GameDocument : public QObject
{
    Q_OBJECT

public:
    GameDocument(GameModel &model, const QString &dataFolder, QObject *parent = nullptr);
    ~GameDocument() override;
    Q_DISABLE_COPY_MOVE(GameDocument)

    /// Empty for a game that was never saved.
    const QString &filePath() const { return m_tie.filePath; }
    const Autosave &autosave() const { return m_autosave; }
    const Record &record() const { return m_record; }
    /// Whether something else has written to the file since it was opened or saved.
    bool fileChangedOnDisk() const;
    /// Why the autosave, or the record, lacks something. Empty while all is well.
    const QString &autosaveTrouble() const { return m_autosaveWriter.trouble(); }
    const QString &recordTrouble() const { return m_recordWriter.trouble(); }

    /// Goes on from where a window stopped, if there is such a game. See Autosave::resume().
    bool resume(const QString &wantedFile = {});
    /// Looks at the disk, and writes again what is missing there. Returns whether the game could
    /// now leave the table without a loss.
    bool secure();
    /// These put another game on the table and the present one aside. Unless secure() was true,
    /// the person must have agreed.
    void replace(Snapshot next);
    void start(const SavedGame &game);
    void recover(const KeptGame &kept);

    /// Recovers the kept game with this @p id if @p mayReplace agrees, or reports that another
    /// window has it. Returns whether there is such a game.
    bool takeUp(const QString &id, const std::function<bool()> &mayReplace);

    /// Throws Failure, and then changes nothing.
    void saveAs(const QString &path);
    /// Puts the unsaved changes aside and goes back to the file, so that the next start does too.
    void discardChanges();

signals:
    /// The file's name, the modified state or a trouble may have changed.
    void changed();
    /// A game that can still be played has left the table for the list of games.
    void putAside();
    /// A finished game has reached the record.
    void recorded();
    /// Something that the person should be told once.
    void reported(const QString &text);

private:
    Snapshot snapshot() const;
    Report reporter();
    bool needsAutosave(const Snapshot &snapshot);
    void recallHelp(SavedGame &game) const;
    void leaveTable();
    void adopt(const Snapshot &next);
    void noticeChangedFile();
    void noteNewMove();
    void writeAutosave();
    void writeEndings(Patience patience);
    void writeWhatIsOwed();

    GameModel &m_model;
    Autosave m_autosave;
    Record m_record;
    /// Its game and modified state are those of the model.
    Snapshot m_tie;
    /// Endings that the record has yet to take, oldest first.
    QList<std::pair<SavedGame, QDate>> m_endings;
    Retrier m_autosaveWriter;
    Retrier m_recordWriter;
};

} // namespace metro
