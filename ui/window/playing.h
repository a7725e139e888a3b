#pragma once

#include "ui/window/window_parts.h"

/// How games get onto the table, with the questions that may come first.
namespace metro {

/// Starts @p game, unless the user would rather keep the one on the table or go on with their open
/// ladder duel.
void play(const WindowParts &parts, const Game &game);
/// Goes on with a game of the library. Returns false if there is no such game.
bool takeUp(const WindowParts &parts, const QString &id);

/// For the only person at the table, against whoever suits them now.
void playNextDuel(const WindowParts &parts);
/// The same kind of game as the one on the table.
void playAgain(const WindowParts &parts);

/// Whether the game on the table is a ladder duel that has begun and is still open.
bool mayResign(Session &session);
void resign(const WindowParts &parts);

} // namespace metro
