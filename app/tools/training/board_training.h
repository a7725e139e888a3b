#pragma once

#include "core/engine/board_network.h"
#include "core/rules/random.h"

namespace metro {

/// Learns a BoardNetwork by TD(λ) in @p games duels against itself, in which LineNetwork::trained()
/// puts up the moves to choose from. Reports its progress on standard error.
BoardNetwork::Weights trainBoard(int games, Random &random);

} // namespace metro
