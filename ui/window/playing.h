#pragma once

#include "ui/window/window_parts.h"

/// How games get onto the table, with the questions that may come first.
namespace metro {

/// Starts @p game, unless the user would rather keep the one on the table or go on with their open
/// ladder duel.
void play(const WindowParts &parts, const Game &game);
/// Goes on with a game of the library. Returns false if there is no such game.
bool takeUp(const WindowParts &parts, const QString &id);

void playAgain(const WindowParts &parts);

/// Whether the game on the table is a ladder duel that has begun and is still open.
bool mayResign(Session &session);
void resign(const WindowParts &parts);

} // namespace metro
