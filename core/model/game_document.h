#pragma once

#include "core/progress/series.h"
#include "core/storage/lock.h"

#include <QObject>

namespace metro {

class GameModel;
class Library;
class Progress;

/// Ties the game on the table to the library and to the user's file. It asks no questions.
class GameDocument : public QObject
{
    Q_OBJECT

public:
    GameDocument(GameModel &model, Library &library, const Progress &progress,
                 QObject *parent = nullptr);

    /// As it stands. Its results are left to the library.
    Game game() const;
    /// Empty for a game that was never saved.
    const QString &filePath() const { return m_game.file.path; }
    /// These two come from the library, a moment after the move that brings them about.
    const std::optional<Game::Reward> &reward() const { return m_game.reward; }
    const std::optional<Series> &series() const { return m_series; }

    /// Whether the file is there, as it was last opened or saved.
    bool isFileIntact() const;
    /// Whether something else has written to it since.
    bool isFileOverwritten() const;
    /// For a query on the library's thread.
    std::shared_ptr<const Lock> lock() const { return m_lock; }

    /// Puts @p game on the table, and the present one aside. Returns false, and does nothing, if
    /// another window has it.
    bool start(const Game &game);
    /// Goes on from where a window stopped, if there is such a game: first the one of
    /// @p wantedFile, then unsaved work, then the latest.
    bool resume(const QString &wantedFile = {});
    /// Throws Failure, and then changes nothing.
    void saveAs(const QString &path);
    /// For when the file is no longer intact: the library then has the only copy of the game.
    void noteFileChanged();
    /// Undoes the moves that came after the @p cursor of the game's file. That is a take-back.
    void goBackToFile(int cursor);
    /// The next start will not go on with this game. It stays among the games.
    void abandon();

signals:
    /// The file's name, the modified state, the origin, the reward or the series may have changed.
    void changed();
    /// Follows the model's loaded() for a game that somebody has asked for.
    void started();
    /// A game that can still be played has left the table for the list of games.
    void putAside();
    /// The game has become a free copy of the one that it was.
    void copied();
    /// Something that the person should be told once.
    void reported(const QString &text);

private:
    struct Stored {
        std::optional<Game> game;
        std::optional<Series> series;
    };

    void load(const Game &game);
    void leaveTable();
    void keep();
    void noteNewMove();
    void noteCopy();
    void followHousehold();
    void readStored();
    void follow(const Stored &stored);
    /// For when the library no longer has the game.
    void followLoss();

    GameModel &m_model;
    Library &m_library;
    const Progress &m_progress;
    /// Used only on the library's thread.
    std::shared_ptr<Lock> m_lock;
    /// Its save is the one that the library was last given. The model has the present one.
    Game m_game;
    std::optional<Series> m_series;
    /// Counts the edits, to tell an answer of the library that is out of date.
    int m_edits = 0;
    /// What was last given to the library a second time. It gets no third.
    std::optional<SavedGame> m_lastLost;
};

} // namespace metro
