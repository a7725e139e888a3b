#pragma once

#include "core/game/saved_game.h"

namespace metro {

/// What a game belongs to, such as free play, the ladder or the daily deal. It sets each game up
/// and hears how it ends. Start one with Session::play().
class WayToPlay
{
public:
    WayToPlay() = default;
    virtual ~WayToPlay() = default;
    Q_DISABLE_COPY_MOVE(WayToPlay)

    /// The first game, and then the one behind each "Play again".
    virtual SavedGame nextGame() = 0;
    /// Called whenever a move decides the game, so again if that move is taken back and replayed.
    virtual void gameEnded(const SavedGame & /*game*/) {}
};

} // namespace metro
