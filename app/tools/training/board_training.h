#pragma once

#include "core/engine/board_network.h"
#include "core/rules/random.h"
#include <filesystem>

namespace metro {

/// Learns a BoardNetwork by TD(λ) in @p games games against itself, at every table, in which
/// LineNetwork::trained() puts up the moves to choose from. Reports its progress on standard error.
/// It keeps its state in the file @p checkpoint, and goes on from there if it was stopped.
BoardNetwork::Weights trainBoard(int games, std::uint64_t seed,
                                 const std::filesystem::path &checkpoint);

} // namespace metro
