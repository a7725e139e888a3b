#include "core/game/refusal_text.h"

namespace metro {

QString RefusalText::of(Refusal refusal)
{
    switch (refusal) {
    case Refusal::GameFinished: return tr("The game is over.");
    case Refusal::PileEmpty: return tr("The pile is empty.");
    case Refusal::AlreadyDrawn:
    case Refusal::MustLayDrawnTile: return tr("The drawn tile must be laid first.");
    case Refusal::TileNotInHand: return tr("The player does not hold that tile.");
    case Refusal::RotationNotAllowed: return tr("Tiles may not be rotated in this game.");
    case Refusal::OffBoard: return tr("That square is not on the board.");
    case Refusal::CentralStation: return tr("No tile can go on the central station.");
    case Refusal::Occupied: return tr("That square already has a tile.");
    case Refusal::NotTouching:
        return tr("A tile must touch the edge of the board or the side of another tile.");
    case Refusal::ShortLine: break;
    }
    return tr("A tile may not make a short line: from station to station across one tile.");
}

} // namespace metro
