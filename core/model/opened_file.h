#pragma once

#include "core/progress/game.h"

namespace metro {

class Library;

/// What a save file is to the library.
struct OpenedFile {
    enum class Relation : std::uint8_t {
        /// The library does not know the game, which therefore earns nothing.
        Unknown,
        /// It is a game of the library, at the same position or a later one.
        UpToDate,
        /// The game has gone on since the file was saved.
        Behind,
        /// It has gone another way than the game that the library has.
        Parted
    };

    /// Throws Failure or FaultyMove.
    static OpenedFile read(Library &library, const QString &path);
    /// A game that is like a file's, but is tied to none and to no game of the library.
    static Game asCopy(SavedGame save, const Library &library);

    /// What goes on the table. For a file that is behind, that is the latest position.
    Game game;
    Relation relation = Relation::Unknown;
    /// The number of moves that are in force in the file.
    int cursor = 0;
};

} // namespace metro
