#include "core/text/spoken_text.h"

namespace metro {

QString SpokenText::tracks(Tile tile)
{
    const QStringList sides{tr("top"), tr("right"), tr("bottom"), tr("left")};
    QStringList parts;
    for (Side side = 0; side < sideCount; ++side)
        parts << tr("%1 to %2").arg(sides[side], sides[tile.exit(side)]);
    return parts.join(u", ");
}

QString SpokenText::tileInHand(const Hand &hand, int slot, int turns)
{
    const QString text = tracks(hand[slot].rotated(turns));
    if (hand.size() == 1)
        return tr("Your tile: %1.").arg(text);
    return tr("Tile %1 of %2: %3.")
        .arg(QString::number(slot + 1), QString::number(hand.size()), text);
}

QString SpokenText::faceDown()
{
    return tr("Space turns your hand face up.");
}

QString SpokenText::faceUp()
{
    return tr("Face up.");
}

QString SpokenText::howToHearTheHand()
{
    return tr("The I key reads your hand aloud.");
}

QString SpokenText::noTile()
{
    return tr("There is no tile to show now.");
}

QString SpokenText::lastResort()
{
    return tr("As a last resort, it may make a short line.");
}

QString SpokenText::noLegalSquare()
{
    return tr("Turned this way, it fits nowhere.");
}

QString SpokenText::hint(const QString &advice)
{
    return tr("Hint: %1 Enter plays it.").arg(advice);
}

QString SpokenText::pile(const Position &position)
{
    return tr("The pile has %n tile(s).", nullptr, position.pileSize());
}

QString SpokenText::tilesLaid(const Position &position)
{
    return position.tilesLaid() == 0
               ? tr("The board is empty.")
               : tr("The board has %n tile(s).", nullptr, position.tilesLaid());
}

QString SpokenText::changedScores(const Position &before, const Position &after) const
{
    QStringList parts;
    for (Seat seat = 0; seat < after.playerCount(); ++seat) {
        if (after.score(seat) != before.score(seat))
            parts << tr("%1 now has %n point(s).", nullptr, after.score(seat))
                         .arg(m_narrator.name(seat));
    }
    if (const QString teams = m_narrator.teamScores(after); !parts.isEmpty() && !teams.isEmpty())
        parts << teams;
    return parts.join(u' ');
}

} // namespace metro
