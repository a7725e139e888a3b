#include "core/progress/person.h"

namespace metro {

int portraitFor(const QString &name, IndexSet taken)
{
    int portrait = qChecksum(name.toUtf8()) % portraitCount;
    // With every portrait taken, this comes round to the first again.
    for (int tries = 0; tries < portraitCount && taken.contains(portrait); ++tries)
        portrait = (portrait + 1) % portraitCount;
    return portrait;
}

int portraitAt(const Players &players, Seat seat)
{
    if (const std::optional<int> chosen = players[seat].portrait)
        return *chosen % portraitCount;
    IndexSet taken;
    for (const Player &player : players) {
        if (!player.computer && player.portrait)
            taken.insert(*player.portrait % portraitCount);
    }
    int portrait = 0;
    for (Seat other = 0; other <= seat; ++other) {
        if (!players[other].computer && !players[other].portrait) {
            portrait = portraitFor(players[other].name, taken);
            taken.insert(portrait);
        }
    }
    return portrait;
}

} // namespace metro
