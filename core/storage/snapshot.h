#pragma once

#include "core/game/saved_game.h"
#include "core/storage/stored.h"

namespace metro {

/// A game with its tie to the user's file: what an autosave holds.
struct Snapshot {
    static constexpr int version = 1;
    static Format<Snapshot> format();

    /// The save at @p path. Throws Failure or FaultyMove.
    static Snapshot ofFile(const QString &path);
    static QByteArray digestOf(const QByteArray &bytes);

    /// Whether the file is there, as it was last read or written.
    bool isFileIntact() const;
    /// False for a game without moves, and for a file that was only looked at.
    bool isWorthKeeping() const;
    /// The game at its end, if it awaits the record.
    std::optional<SavedGame> endingForRecord() const;

    SavedGame game;
    /// Empty for a game that was never saved.
    QString filePath{};
    /// Of the file's bytes when they were last read or written, to notice another writer.
    QByteArray fileDigest{};
    bool modified = false;
    /// Whether a move has been made since the game was dealt or opened.
    bool played = false;
    /// Whether the game has ended, and the record could not take it yet.
    bool awaitsRecord = false;

    bool operator==(const Snapshot &) const = default;
};

} // namespace metro
