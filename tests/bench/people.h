#pragma once

#include "core/engine/match.h"

#include <string>

namespace metro {

/// A simulated person for the placement trial.
struct SimulatedPerson {
    std::string name;
    MoveChooser strategy;
    bool isSlow = false;
};

/// From the weakest to the strongest, and none of them made as the stops are.
std::vector<SimulatedPerson> simulatedPeople();

/// Plays the best move at first sight, but @p percent of the time any placement at all.
MoveChooser erraticPlayer(int percent);

} // namespace metro
