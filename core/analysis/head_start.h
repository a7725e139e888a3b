#pragma once

#include <span>
#include <vector>

namespace metro {

/// The points by which each player at one table is expected to trail the best of them, from their
/// ratings on the scale of eloOf(). Somebody else may sit there too: there are @p playerCount.
std::vector<double> expectedDeficits(std::span<const int> elos, int playerCount);

} // namespace metro
