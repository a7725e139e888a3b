#pragma once

#include "core/engine/match.h"

namespace metro {

/// The baseline "Flat N": it spends @p playouts random games on each placement, by successive
/// halving, and decides draws by a hand-set estimate of each line. It uses no learned weights.
MoveChooser flatPlayer(int playouts);

/// Plays the best move by that hand-set estimate alone.
Move potentialMove(const SeatView &view, Random &random);

} // namespace metro
