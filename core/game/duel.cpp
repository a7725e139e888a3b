#include "core/game/duel.h"

namespace metro {

std::optional<Duel> Duel::of(const Players &players)
{
    for (Seat seat = 0; players.size() == minPlayers && seat < minPlayers; ++seat) {
        const std::optional<Level> opponent = players[1 - seat].computer;
        if (!players[seat].computer && opponent)
            return Duel{seat, *opponent};
    }
    return std::nullopt;
}

} // namespace metro
